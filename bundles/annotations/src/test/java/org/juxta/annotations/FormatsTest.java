package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.coco.CocoReader;
import org.juxta.annotations.cvat.CvatReader;
import org.juxta.annotations.dota.DotaReader;
import org.juxta.annotations.geojson.GeoJsonReader;
import org.juxta.annotations.labelme.LabelMeReader;
import org.juxta.annotations.symbolic.NineDltReader;
import org.juxta.annotations.symbolic.TransactionReader;
import org.juxta.annotations.table.DescriptorJoin;
import org.juxta.annotations.table.RecordReader;
import org.juxta.annotations.table.TableReader;
import org.juxta.annotations.voc.VocReader;
import org.juxta.annotations.yolo.YoloReader;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.junit.Fuzzer;
import org.juxta.testkit.junit.SceneReaderContract;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Folders;

/** The readers together: each keeps the laws, and none takes another's input. */
class FormatsTest {
    static final List<SceneReader> READERS = List.of(
            new TableReader(),
            new CocoReader(),
            new VocReader(),
            new YoloReader(),
            new DotaReader(),
            new LabelMeReader(),
            new CvatReader(),
            new GeoJsonReader(),
            new TransactionReader(),
            new NineDltReader(),
            new RecordReader());

    static SceneReader reader(String name) {
        return READERS.stream()
                .filter(reader -> reader.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<SceneReader> claimants(Path input) throws IOException {
        List<SceneReader> claimants = new ArrayList<>();
        for (SceneReader reader : READERS) {
            if (reader.recognises(input)) {
                claimants.add(reader);
            }
        }
        return claimants;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.txt     | 10 20 30 20 30 40 10 40 ship 0                                      | dota
            a.txt     | imagesource:GoogleEarth~gsd:0.2~1 2 3 2 3 4 1 4 small-car 1         | dota
            a.txt     | 0 0.1 0.1 0.3 0.1 0.3 0.4 0.1 0.4                                   | yolo
            a.json    | {"shapes":[{"label":"a","points":[[1,2]]}],"imagePath":"a"}         | labelme
            a.xml     | <annotations><image name="a"><box label="b"/></image></annotations> | cvat
            a.geojson | {"type":"FeatureCollection","features":[]}                          | geojson
            a.json    | [{"type": "Feature","properties":{"image_id":1}}]                   | geojson
            """)
    void tellsApartFormatsThatShareAnExtension(String name, String text, String format, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve(name), text.replace('~', '\n'));
        for (Path input : List.of(file, folder)) {
            assertThat(claimants(input)).extracting(SceneReader::name).containsExactly(format);
        }
    }

    @Test
    void answersMutatedDescriptorTables(@TempDir Path folder) throws IOException {
        SceneBuilder builder = new SceneBuilder();
        List.of("a/1.png", "b/1.png", "2.png")
                .forEach(id -> builder.descriptor(builder.scene(id), "patient", "P" + id.length()));
        SceneCollection scenes = builder.build();
        List<Path> tables = List.of(
                Files.writeString(folder.resolve("a.csv"), "Facts\nimage;grade;note\na/1;1,5;\"x;y\"\n2.png;NA;z\n"),
                Files.writeString(folder.resolve("b.tsv"), "patient\tage\nP7\t40\nP5\t50\n"));
        Fuzzer.files(
                tables,
                table ->
                        new DescriptorJoin().join(scenes, table, Optional.of("patient"), new Job(1, Progress.UNHEARD)));
    }

    @Test
    void saysWhyNoReaderTakesAFile(@TempDir Path folder) throws IOException {
        assertThat(new TableReader().explain(Files.createFile(folder.resolve("a.xml"))))
                .contains("the file is empty");
        assertThat(new TableReader().explain(Files.writeString(folder.resolve("a.xlsx"), "PK")))
                .contains("save this table as CSV in UTF-8");
        assertThat(new CocoReader()
                        .explain(Files.writeString(folder.resolve("a.json"), "// notes"))
                        .orElseThrow())
                .contains("--from coco");
    }

    private abstract static class Laws extends SceneReaderContract {
        private final SceneReader reader;
        private final List<String> files;

        /** Each file's name is followed by its text. Several files make one folder. */
        Laws(SceneReader reader, String... files) {
            this.reader = reader;
            this.files = List.of(files);
        }

        @Override
        protected SceneReader reader() {
            return reader;
        }

        @Override
        protected List<Arguments> arguments() {
            return reader.parameters().contains(Faults.SKIP_BAD)
                    ? List.of(Arguments.NONE, Arguments.NONE.with("skip-bad", true))
                    : List.of(Arguments.NONE);
        }

        @Override
        protected List<Path> samples(Path folder) throws IOException {
            for (int at = 0; at < files.size(); at += 2) {
                Files.writeString(folder.resolve(files.get(at)), files.get(at + 1));
            }
            return !recognised() ? List.of() : List.of(input(folder));
        }

        boolean recognised() {
            return true;
        }

        private Path input(Path folder) {
            return files.size() > 2 ? folder : folder.resolve(files.get(0));
        }

        @Test
        void answersMutatedFiles(@TempDir Path folder) throws IOException {
            samples(folder);
            List<Path> texts = Folders.list(folder, file -> !FileNames.isImage(file));
            Random random = new Random(0);
            Fuzzer.files(texts, file -> {
                Arguments given = arguments().get(random.nextInt(arguments().size()));
                reader.recognises(input(folder));
                for (Scene scene : reader.read(input(folder), given, new Job(1, Progress.UNHEARD))
                        .scenes()) {
                    assertThat(IntStream.range(0, scene.size())
                                    .filter(scene::hasShape)
                                    .mapToObj(scene::shape))
                            .allMatch(shape -> Double.isFinite(shape.area() + shape.centreX() + shape.centreY()));
                }
            });
        }
    }

    @Nested
    class Table extends Laws {
        Table() {
            super(
                    new TableReader(),
                    "t.csv",
                    "image,label,xmin,ymin,xmax,ymax,width,height,note\na,\"p, q\",1,2.5,3,4,9,9,x\nb,,,,,,8,8,y\n");
        }
    }

    @Nested
    class Coco extends Laws {
        Coco() {
            super(new CocoReader(), "c.json", """
                    {"images":[{"id":1,"file_name":"a","width":4,"height":3}],"categories":[{"id":1,"name":"p"}],
                    "annotations":[
                    {"image_id":1,"category_id":1,"bbox":[0,0,2,2],"segmentation":[[0,0,2,2,2,0,0,2]]},
                    {"image_id":1,"category_id":1,"bbox":[0,0,2,2],"score":0.5,"attributes":{"rotation":30}},
                    {"image_id":1,"category_id":1,"segmentation":{"size":[3,4],"counts":"121O6"}}]}
                    """);
        }
    }

    @Nested
    class Voc extends Laws {
        Voc() {
            super(new VocReader(), "a.xml", """
                    <annotation><size><width>9</width><height>9</height></size>
                    <object><name>p</name>
                    <bndbox><xmin>1</xmin><ymin>2</ymin><xmax>3</xmax><ymax>4</ymax></bndbox>
                    </object></annotation>
                    """, "b.xml", "<annotation/>");
        }
    }

    @Nested
    class Yolo extends Laws {
        Yolo() {
            super(
                    new YoloReader(),
                    "a.txt",
                    "0 0.5 0.5 0.2 0.4\n1 0.1 0.1 1.01 0.1 0.1 0.5 0.9\n0 0.5 0.5 0.2 0.4 0.5 0.4 2\n",
                    "b.jpg",
                    "",
                    "data.yaml",
                    "names:\n  0: p\n  1: q\n");
        }
    }

    @Nested
    class Transactions extends Laws {
        Transactions() {
            super(new TransactionReader(), "t.dat", "a b\n\nb c c\n");
        }
    }

    @Nested
    class NineDlt extends Laws {
        NineDlt() {
            super(new NineDltReader(), "s.9dlt", "S1 (A,B,C,5,6,7)\n(\"a\\u0020b\",B,1)\n");
        }
    }

    @Nested
    class Records extends Laws {
        Records() {
            super(new RecordReader(), "r.csv", "id;sex;age\r\n1;m;3,5\r\n2;\"f\";NA\r\n");
        }

        @Override
        boolean recognised() {
            return false;
        }
    }

    @Nested
    class Dota extends Laws {
        Dota() {
            super(new DotaReader(), "d.txt", "imagesource:a\ngsd:0.2\n2 0 4 2 2 4 0 2 ship 1\n0 0 3 3 3 0 0 3.5 car\n");
        }
    }

    @Nested
    class LabelMe extends Laws {
        LabelMe() {
            super(new LabelMeReader(), "l.json", """
    {"shapes":[{"label":"r","shape_type":"rectangle","points":[[5,1],[2,4]]},
    {"label":"c","shape_type":"circle","points":[[5,5],[8,9]],"flags":{"a":true}},
    {"label":"l","shape_type":"linestrip","points":[[0,0],[6,0],[6,2]]},
    {"label":"m","shape_type":"mask","points":[[0,0],[1,0]],
    "mask":"iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNgZAAAAAUAAtFmM3gAAAAASUVORK5CYII="},
    {"label":"t","group_id":1,"points":[[0,0],[4,0],[5,1],[4,3],[1,5],[0,4]]}],"imageWidth":9,"imageHeight":8}
    """);
        }
    }

    @Nested
    class Cvat extends Laws {
        Cvat() {
            super(new CvatReader(), "images.xml", """
    <annotations><image id="0" name="a" width="9" height="8"><tag label="t"/>
    <box label="b" xtl="0" ytl="2" xbr="6" ybr="4" rotation="30"><attribute name="k">v</attribute></box>
    <ellipse label="e" cx="5" cy="5" rx="4" ry="2" rotation="9"/><polyline label="l" points="0,0;4,3;1,7"/>
    <polygon label="t" points="0,0;4,0;0,4"/><mask label="m" rle="1, 2, 2, 1" left="1" top="2" width="3" height="2"/>
    </image></annotations>
    """, "video.xml", """
    <annotations><meta><task><start_frame>0</start_frame><stop_frame>2</stop_frame></task></meta>
    <track id="7" label="c"><points frame="2" points="1,2;3,4" outside="0"/></track></annotations>
    """);
        }
    }

    @Nested
    class GeoJson extends Laws {
        GeoJson() {
            super(new GeoJsonReader(), "g.geojson", """
    {"type":"FeatureCollection","features":[{"type":"Feature","id":1,"properties":{"class":"a"},"geometry":
    {"type":"MultiPolygon","coordinates":[[[[0,0],[9,0],[9,9],[0,9]],[[1,1],[3,1],[3,3]]],[[[20,0],[24,4],[24,0],[20,4]]]]}},
    {"type":"Feature","properties":{"classification":["b","c"]},"geometry":{"type":"GeometryCollection","geometries":
    [{"type":"Point","coordinates":[1,2]},{"type":"LineString","coordinates":[[1,2],[3,5.5]],"plane":{"z":1}}]}}]}
    """);
        }
    }

    @Test
    void answersMutatedYoloSettings(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("d/labels")).resolve("a.txt"), "0 .5 .5 .2 .2 0 0 0\n");
        Path yaml = Files.writeString(
                folder.resolve("d.yaml"), "path: d\ntrain: [../images]\nval: x\nkpt_shape: [1, 3]\nnames: {0: p}\n");
        Fuzzer.files(List.of(yaml), file -> new YoloReader().read(file, Arguments.NONE, new Job(1, Progress.UNHEARD)));
    }
}
