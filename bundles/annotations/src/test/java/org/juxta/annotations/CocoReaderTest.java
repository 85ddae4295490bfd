package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.coco.CocoReader;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Geometry;

class CocoReaderTest extends ReaderFixture {
    private static final String IMAGES = "'images':[{'id':1,'file_name':'a.jpg','width':4,'height':3}]";
    private static final String CATEGORIES = "'categories':[{'id':1,'name':'cat'}]";

    @Override
    SceneReader reader() {
        return new CocoReader();
    }

    private Path json(String name, String text) throws IOException {
        return write(name, text.replace('\'', '"'));
    }

    private Path oneAnnotation(String fields) throws IOException {
        return json(
                "c.json",
                "{" + IMAGES + "," + CATEGORIES + ",\n'annotations':[{'image_id':1,'category_id':1," + fields + "}]}");
    }

    private Shape shape(String fields) throws IOException {
        return read(oneAnnotation(fields)).scene(0).shape(0);
    }

    @Test
    void takesIdsAsKeysAndSectionsInAnyOrder() throws IOException {
        Path file = json("c.json", """
                \uFEFF{'annotations':[
                  {'id':7,'image_id':20180000001,'category_id':0,'bbox':[1,2,3,0]},
                  {'bbox':['1',2,3,4],'id':7,'image_id':'x','category_id':'90'},
                  {'id':9007199254740993,'image_id':20180000001.0,'category_id':90,'bbox':[4,4,-1,-2]}],
                 'categories':[{'id':90,'name':'dog'},{'id':0,'name':'cat'}],
                 'images':[{'id':20180000001,'file_name':'a.jpg','width':9,'height':8},
                  {'id':'x','file_name':'b.jpg','width':0,'height':0},{'id':0,'file_name':'empty.jpg'}]}
                """);
        assertThat(reader().recognises(file)).isTrue();
        assertThat(lines(file))
                .containsExactly(
                        "a.jpg 9,8 | 7 cat 1,2,4,2 | 9007199254740993 dog 3,2,4,4",
                        "b.jpg | 7 dog 1,2,4,6",
                        "empty.jpg");
        assertThat(job.notes()).containsExactly("boxes whose corners were put in order: 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[0,0,2,0,0,2],[3,0,4,0,4,1,3,1]]                | 3
            [0,0,2,0,0,2]                                    | 2
            [[0,0,2,2,2,0,0,2]]                              | 2
            [[0,0,2,0,2,2,0,2],[1,1,3,1,3,3,1,3]]            | 7
            {'size':[3,4],'counts':[1,2,1,1,7]}              | 3
            {'size':[3,4],'counts':'121O6'}                  | 3
            []                                               | 12
            [[]]                                             | 12
            null                                             | 12
            [[0,0,1,1]]                                      | 12
            {'size':[3,4],'counts':[12]}                     | 12
            """)
    void takesTheShapeOrElseTheBox(String segmentation, double area) throws IOException {
        Shape shape = shape("'bbox':[0,0,4,3],'segmentation':" + segmentation);
        assertThat(shape.area()).isEqualTo(area);
        assertThat(Geometries.of(shape).isValid()).isTrue();
    }

    @Test
    void turnsABoxByItsRotation() throws IOException {
        Box turned = shape("'bbox':[0,1,4,2],'attributes':{'rotation':90.0}").bounds();
        assertThat(turned.minX()).isCloseTo(1, within(1e-9));
        assertThat(turned.maxY()).isCloseTo(4, within(1e-9));
    }

    @Test
    void makesRunLengthsTheUnionOfTheirPixels() throws IOException {
        Random random = new Random(2);
        for (int trial = 0; trial < 150; trial++) {
            int width = 1 + random.nextInt(12);
            int height = 1 + random.nextInt(12);
            double density = 0.3 + 0.6 * random.nextDouble();
            List<Integer> counts = new ArrayList<>(List.of(0));
            List<Geometry> squares = new ArrayList<>();
            for (int pixel = 0; pixel < width * height; pixel++) {
                boolean set = pixel == trial % (width * height) || random.nextDouble() < density;
                if (set == (counts.size() % 2 == 1)) {
                    counts.add(0);
                }
                counts.set(counts.size() - 1, counts.get(counts.size() - 1) + 1);
                int x = pixel / height;
                int y = pixel % height;
                if (set) {
                    squares.add(Geometries.of(new Box(x, y, x + 1, y + 1)));
                }
            }
            Path file = json(
                    "c.json",
                    "[{'image_id':1,'category_id':1,'segmentation':{'size':[" + height + "," + width + "],'counts':"
                            + counts + "}}]");
            Geometry region = Geometries.of(read(file).scene(0).shape(0));
            assertThat(region.isValid()).as("%s", region).isTrue();
            assertThat(region.equalsTopo(
                            Geometries.FACTORY.buildGeometry(squares).union()))
                    .as("%s", region)
                    .isTrue();
        }
    }

    @Test
    void leavesCrowdsOutUnlessAsked() throws IOException {
        Path file = oneAnnotation("'iscrowd':1,'bbox':[0,0,1,1]");
        assertThat(lines(file)).containsExactly("a.jpg 4,3");
        assertThat(job.notes()).containsExactly("crowds left out (--crowds keeps them): 1");
        assertThat(lines(file, "crowds")).containsExactly("a.jpg 4,3 | 1 cat 0,0,1,1");
    }

    @Test
    void readsABareListOfDetections() throws IOException {
        Path file = json("found.json", """
                [{'image_id':1,'category_id':1,'bbox':[0,0,1,1],'score':0.5},
                 {'image_id':2,'category_id':1,'bbox':[0,0,2,2],'score':0.4}]""");
        assertThat(reader().recognises(file)).isTrue();
        assertThat(lines(file, "min-score=0.5")).containsExactly("1 | 1 1 0,0,1,1 {score=0.5}", "2");
        Path truth = oneAnnotation("'bbox':[0,0,3,3]");
        assertThat(lines(file, "min-score=0.5", "names=" + truth))
                .containsExactly("a.jpg 4,3 | 1 cat 0,0,1,1 {score=0.5}");
        refusal(truth, "min-score=0.5").hasMessageContaining("no object has a score");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'bbox':[0,0,1]                                   | not four numbers
            'bbox':[0,0,1,1,45]                              | not four numbers
            'bbox':[0,NaN,1,1]                               | not four numbers
            'area':1                                         | no bbox
            'bbox':[0,0,1,1],'image_id':2                    | which no image has
            'bbox':[0,0,1,1],'category_id':2                 | which no category has
            'bbox':[0,0,1,1],'category_id':null              | no category_id
            'segmentation':[[0,0,1,1,2,0,5]]                 | polygon
            'segmentation':{'size':[3,4],'counts':[1,2]}     | run lengths
            'segmentation':{'size':[4,3],'counts':[1,11]}    | another size
            """)
    void refusesABadAnnotationUnlessToldToSkipIt(String fields, String cause) throws IOException {
        Path file = oneAnnotation(fields);
        refusal(file).hasMessageContainingAll("c.json, line 2", cause);
        assertThat(lines(file, "skip-bad")).containsExactly("a.jpg 4,3");
        assertThat(job.notes()).containsExactly("bad annotations skipped: 1");
    }

    @Test
    void refusesBrokenFiles() throws IOException {
        refusal(json("c.json", "{" + IMAGES + ",\n'annotations':[{'id':"))
                .hasMessageContainingAll("line 2", "not valid JSON");
        refusal(json("c.json", "{" + IMAGES + "}\n{}")).hasMessageContaining("more follows");
        refusal(json("c.json", "{'images':[{'id':1,'file_name':'a'},{'id':1,'file_name':'b'}]}"))
                .hasMessageContaining("the id '1'");
        refusal(json("c.json", "")).hasMessageContaining("empty");
    }

    @Test
    void countsCategoriesWithoutAName() throws IOException {
        read(json("c.json", "{" + IMAGES + ",'categories':[{'id':1,'name':null}]}"));
        assertThat(job.notes()).containsExactly("categories without a name, labelled by their ids: 1");
    }

    @Test
    void keepsImagesOfOneNameApart() throws IOException {
        assertThat(lines(json("c.json", "{'images':[{'id':1,'file_name':'a'},{'id':2,'file_name':'a'}]}")))
                .containsExactly("a#1", "a#2");
    }

    @Test
    void readsTheSplitsOfAFolderButNoImageTwice() throws IOException {
        json("train/_annotations.coco.json", "{" + IMAGES + "}");
        json("valid/_annotations.coco.json", "{" + IMAGES + "}");
        json("notes.json", "{" + CATEGORIES + "}");
        assertThat(reader().recognises(folder)).isTrue();
        assertThat(lines(folder)).containsExactly("train/a.jpg 4,3 {split=train}", "valid/a.jpg 4,3 {split=valid}");
        json("train/keypoints.json", "{" + IMAGES + "}");
        refusal(folder).hasMessageContaining("is also in");
    }
}
