package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Scene;

class TableReaderTest extends ReaderFixture {
    private static final String CLEAN =
            "image,label,xmin,ymin,xmax,ymax\na,café,1,2,3.5,4\na,dog,0,0,1,1\nb,dog,5,6,7,8\n";
    private static final List<String> EXPECTED = List.of("a | 1 café 1,2,3.5,4 | 2 dog 0,0,1,1", "b | 3 dog 5,6,7,8");

    @Override
    SceneReader reader() {
        return new TableReader();
    }

    static Stream<String> savedForms() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', ';').replace('.', ','),
                "sep=;\n" + CLEAN.replace(',', ';'),
                CLEAN.replace("3.5", "\"3,5\""),
                CLEAN.replace("3.5", "35E-1"),
                CLEAN.replace("xmin,ymin,xmax,ymax", "x0,y0,x1,y1"),
                CLEAN.replace("xmin,ymin,xmax,ymax", "x,y,x2,y2"),
                CLEAN.replaceAll("\n(?=.)", "\n\"7\",").replace(',', '\t'),
                "\"\"," + CLEAN.replaceAll("\n(?=.)", "\n\"7\","),
                CLEAN.replace("\n", "\n\n,,,,,\n"),
                CLEAN.replace("\n", ",,\n"),
                "Boxes, second round\n\n" + CLEAN,
                "\"Final\" boxes\n" + CLEAN,
                CLEAN.replace(",", " , ").replace("dog", "\"dog\""),
                CLEAN.replace("é", "e\u0301").replace("dog", "dog\u00A0"),
                CLEAN.replace("\nb,", "\nimage,label,xmin,ymin,xmax,ymax\nb,"),
                CLEAN.replace("image,label,xmin", " IMAGE , Label,XMIN"),
                CLEAN.replace("image,label,xmin,ymin", "filename,class,x_min,Y min (px)"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void readsEachSavedFormAsTheCleanFile(String text) throws IOException {
        assertThat(lines(write("t.csv", text))).isEqualTo(EXPECTED);
    }

    @Test
    void unpacksGzip() throws IOException {
        Path file = folder.resolve("t.CSV.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(CLEAN.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(reader().recognises(file)).isTrue();
        assertThat(lines(file)).isEqualTo(EXPECTED);
        refusal(write("plain.csv.gz", CLEAN)).hasMessageContaining("plain.csv.gz: cannot be read");
    }

    @Test
    void showsHowColumnsWereMatched() throws IOException {
        Path file = write("t.tsv", "imageID\tcellType\tCentroid X µm\tCentroid Y µm\nA\tT, naïve\t1\t2\n");
        assertThat(lines(file)).containsExactly("A | 1 T, naïve 1,2,1,2");
        assertThat(job.notes())
                .containsExactly("columns: image=imageID,label=cellType,x=Centroid X µm,y=Centroid Y µm");
    }

    @Test
    void listsTheColumnsThatItCannotMatch() throws IOException {
        Path file = write("t.csv", "Survey\nfoto,art,u,v\na,cat,1,2\n");
        refusal(file)
                .hasMessageContainingAll("t.csv, line 2", "'foto', 'art', 'u', 'v'", "--columns", "--from records");
        refusal(file, "columns=image=photo").hasMessageContaining("no column 'photo'");
        refusal(file, "columns=picture=foto").hasMessageContaining("unknown role");
        assertThat(lines(file, "columns=image=foto,label=art,x=u,y=v")).containsExactly("a | 1 cat 1,2,1,2");
    }

    @Test
    void gathersScatteredRowsAndKeepsIdsThatRestart() throws IOException {
        assertThat(lines(write("t.csv", "image,id,label,x,y\na,1,p,0,0\nb,1,q,1,1\na,007,\"r, s\",2,2\n")))
                .containsExactly("a | 1 p 0,0,0,0 | 007 r, s 2,2,2,2", "b | 1 q 1,1,1,1");
    }

    @Test
    void tellsDescriptorsFromAttributesAndKeepsEmptyScenes() throws IOException {
        String text = """
                image,label,x,y,width,height,stage,score
                a,p,1,1,9,8,early,1
                a,q,2,2,9,8,early,2
                b,,,,5,5,late,0
                c,NA,NA,NA,0,0,NA,NA
                """;
        assertThat(lines(write("t.csv", text)))
                .containsExactly(
                        "a 9,8 {stage=early} | 1 p 1,1,1,1 {score=1} | 2 q 2,2,2,2 {score=2}",
                        "b 5,5 {stage=late}",
                        "c");
        assertThat(job.notes()).contains("rows with an image and no object: 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b,dog,,6,7,8",
                "b,dog,NA,6,7,8",
                "b,dog,5f,6,7,8",
                "b,dog,1e999,6,7,8",
                "b,dog,9,6,7,8",
                "b,dog,,,,"
            })
    void refusesABadRowUnlessToldToSkipIt(String row) throws IOException {
        Path file = write("t.csv", CLEAN.replace("b,dog,5,6,7,8", "\n" + row));
        refusal(file).hasMessageContaining("t.csv, line 5: ");
        assertThat(lines(file, "skip-bad")).containsExactly(EXPECTED.get(0), "b");
        assertThat(job.notes()).containsExactly("bad rows skipped: 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                   | the file is empty
            image,label,x,y/                                     | no rows
            label,x,y/p,1,2                                      | --columns image=
            image,label,x,y/a,p,1,2,5                            | line 2: 5 cells
            image,label,x,y,z/a,1,2,5                            | line 2: 4 cells
            image,label,x,y/a,"p,1,2/a,q,1,2                     | line 2: a quote
            image,label,x,y,x/a,p,1,2,3                          | two columns are named 'x'
            image,class,category,x,y/a,p,q,1,2                   | could both be the label
            image,label,x,y,w,h/a,p,1,2,3,4                      | corner or the centre
            image,label,x,y,width,height/a,p,1,2,3,4/a,p,1,2,5,4 | line 3: the width or height
            image,label,x,y,width,height/a,p,90,2,8,8             | line 2: the point lies beyond
            image,label,x1,y1,x2,y2,x3,y3/a,p,0,0,9,1,5,8        | corners of outlines
            image,label,cell_type,x,y/a,17,T,1,2                 | could both be the label
            image,label,x,y/a,p,1,2/NA,NA,NA,NA                  | line 3: image is empty
            image,label,x,y/a,p,1,2/Total,,1,2                   | line 3: label is empty; remove the row of totals
            image;label;x;y/a;p;1.234;2                          | line 2: '1.234' could hold
            image,label,x,y/a,p,"1,234",2                        | line 2: '1,234' could hold
            image;label;x;y/a;p;1,5;2/a;p;1.25;2                 | line 3: '1.25' has another mark
            """)
    void namesTheCauseOfWhatItCannotRead(String text, String cause) throws IOException {
        refusal(write("t.csv", text.replace('/', '\n'))).hasMessageContainingAll("t.csv", cause);
    }

    @Test
    void takesTheDecimalMarkFromTheUser() throws IOException {
        Path file = write("t.csv", "image;label;x;y\na;p;1.234;2,500\n");
        assertThat(lines(file, "decimal=comma")).containsExactly("a | 1 p 1234,2.5,1234,2.5");
        assertThat(lines(file, "decimal=point")).containsExactly("a | 1 p 1.234,2500,1.234,2500");
    }

    @Test
    void readsThousandsThatCannotBeMistaken() throws IOException {
        assertThat(lines(write("t.csv", "image;label;x;y\na;p;1\u00A0100,25;2'500\n")))
                .containsExactly("a | 1 p 1100.25,2500,1100.25,2500");
    }

    @Test
    void readsBoxesGivenBySize() throws IOException {
        assertThat(lines(write("t.csv", "image,label,left,top,width,height\na,p,10,20,4,6\n")))
                .containsExactly("a | 1 p 10,20,14,26");
        Path file = write("t.csv", "image,label,x,y,w,h\na,p,10,20,4,6\n");
        assertThat(lines(file, "columns=xmin=x,ymin=y")).containsExactly("a | 1 p 10,20,14,26");
        assertThat(lines(file, "columns=x=x,y=y")).containsExactly("a | 1 p 8,17,12,23");
    }

    @Test
    void refusesOtherEncodings() throws IOException {
        Path file = folder.resolve("t.csv");
        refusal(Files.writeString(file, CLEAN, StandardCharsets.ISO_8859_1)).hasMessageContainingAll("line 2", "UTF-8");
        refusal(Files.writeString(file, CLEAN, StandardCharsets.UTF_16)).hasMessageContaining("UTF-8");
    }

    @Test
    void readsOneFilePerImageInClassFolders() throws IOException {
        write("healthy/1.csv", "label,x,y\np,1,2\n");
        write("healthy/2.csv", "label,x,y\n");
        write("très ill/1.CSV", "y,x,label\n4,3,q\n");
        write("healthy/._1.csv", "\0\5");
        write("README.txt", "Cells, by image");
        assertThat(reader().recognises(folder)).isTrue();
        assertThat(lines(folder))
                .containsExactly(
                        "healthy/1 {class=healthy} | 1 p 1,2,1,2",
                        "healthy/2 {class=healthy}",
                        "très ill/1 {class=très ill} | 1 q 3,4,3,4");
    }

    @Test
    void readsAcrossBlocksAsInOneGo() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("image,label,x,y,\r\n");
        Map<String, List<String>> expected = new LinkedHashMap<>();
        int rows = 50_000;
        for (int row = 1; row <= rows; row++) {
            String image = "image " + random.nextInt(3000);
            String label = "two\nlinés " + random.nextInt(9);
            String x = row < rows / 2 ? Integer.toString(row) : row + ".1";
            text.append(image + ",\"" + label + "\"," + x + (row == 9 ? ",0,5\" nail" : ",0") + "\r\n\r\n");
            expected.computeIfAbsent(image, key -> new ArrayList<>(List.of(key)))
                    .add(row + " " + label + " " + x + ",0," + x + ",0");
        }
        assertThat(lines(write("t.csv", text.toString())))
                .isEqualTo(expected.values().stream()
                        .map(parts -> String.join(" | ", parts))
                        .toList());
        refusal(write("t.csv", text + "a,p,?,0\n")).hasMessageContaining("line " + (3 * rows + 2) + ":");
    }

    @Test
    void keepsAndCountsCellsWithoutAClass() throws IOException {
        assertThat(lines(write(
                        "t.tsv", "Image\tClassification\tx\ty\tArea\na\tT\u00A0cell\t1\t2\t#DIV/0!\na\t\t3\t4\t\n")))
                .containsExactly("a | 1 T cell 1,2,1,2 | 2 unlabelled 3,4,3,4");
        assertThat(job.notes()).contains("objects without a label, called 'unlabelled': 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            train | val | image       | train/1 val/1 | each table has images of its own
            s1    | s2  | ImageNumber | s1:1 s2:1     | each table has images of its own
            cats  | dog | image       | 1             | joined to those in another table: 1
            """)
    void joinsEqualNamesInTwoTablesUnlessTheyRestart(
            String first, String second, String column, String ids, String note) throws IOException {
        for (String stem : List.of(first, second)) {
            write(stem + ".csv", column + ",label,x,y\n1,p,1,2\n");
        }
        assertThat(read(folder).scenes()).extracting(Scene::id).containsExactly(ids.split(" ", -1));
        assertThat(job.notes()).anyMatch(line -> line.contains(note));
    }

    @Test
    void countsTheImagesOfAFolderThatNoRowNames() throws IOException {
        write("_annotations.csv", "filename,width,height,class,xmin,ymin,xmax,ymax\na.jpg,20,10,p,1,2,3,4\n");
        photograph("a.jpg", 1);
        photograph("b.jpg", 1);
        read(folder);
        assertThat(job.notes()).contains("images that the annotations do not name, left out: 1");
    }
}
