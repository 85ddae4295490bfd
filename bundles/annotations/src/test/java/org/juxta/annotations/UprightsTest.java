package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.annotations.voc.VocReader;
import org.juxta.api.read.SceneReader;

class UprightsTest extends ReaderFixture {
    private SceneReader reader = new VocReader();

    @Override
    SceneReader reader() {
        return reader;
    }

    private Path voc(int width, int height) throws IOException {
        return write("Annotations/a.xml", """
    <annotation><size><width>%d</width><height>%d</height></size><object><name>p</name>
    <bndbox><xmin>1</xmin><ymin>2</ymin><xmax>4</xmax><ymax>3</ymax></bndbox></object></annotation>
    """.formatted(width, height));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|20,10|1,2,4,3",
                "2|20,10|16,2,19,3",
                "3|20,10|16,7,19,8",
                "4|20,10|1,7,4,8",
                "5|10,20|2,1,3,4",
                "6|10,20|7,1,8,4",
                "7|10,20|7,16,8,19",
                "8|10,20|2,16,3,19"
            })
    void turnsWhatWasDrawnOnTheStoredPicture(int orientation, String size, String box) throws IOException {
        photograph("JPEGImages/a.jpg", orientation);
        assertThat(lines(voc(20, 10), "drawn-on=stored")).containsExactly("a " + size + " | 1 p " + box);
        assertThat(lines(voc(20, 10), "drawn-on=upright")).containsExactly("a " + size + " | 1 p 1,2,4,3");
    }

    @Test
    void takesAMissingSizeFromTheImageAndCountsOneThatDiffers() throws IOException {
        photograph("JPEGImages/a.jpg", 6);
        assertThat(lines(voc(0, 0))).containsExactly("a 10,20 | 1 p 1,2,4,3");
        assertThat(lines(voc(10, 20))).containsExactly("a 10,20 | 1 p 1,2,4,3");
        assertThat(job.notes()).isEmpty();
        assertThat(lines(voc(30, 60))).containsExactly("a 30,60 | 1 p 1,2,4,3");
        assertThat(job.notes()).singleElement().asString().startsWith("images of another size");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    voc     | a.xml  | <annotation><size><width>20</width><height>10</height></size><object><name>p</name><bndbox><xmin>1</xmin><ymin>2</ymin><xmax>1</xmax><ymax>2</ymax></bndbox></object></annotation>
    table   | t.csv  | image,label,x,y,width,height~a.jpg,p,1,2,20,10
    cvat    | c.xml  | <annotations><image name="a.jpg" width="20" height="10"><points label="p" points="1,2"/></image></annotations>
    labelme | a.json | {"imageWidth":20,"imageHeight":10,"shapes":[{"label":"p","shape_type":"point","points":[[1,2]]}]}
    coco    | c.json | {"images":[{"id":1,"file_name":"a.jpg","width":20,"height":10}],"annotations":[{"image_id":1,"category_id":"p","bbox":[1,2,0,0]}]}
    """)
    void everyFormatAsksWhenItStatesTheSizeBeforeTheTurn(String format, String name, String text) throws IOException {
        reader = FormatsTest.reader(format);
        photograph("images/a.jpg", 6);
        Path file = write("annotations/" + name, text.replace('~', '\n'));
        for (Path input : List.of(file, folder)) {
            refusal(input).hasMessageContainingAll("a.jpg", "--drawn-on");
            assertThat(lines(input, "drawn-on=stored"))
                    .singleElement()
                    .asString()
                    .endsWith(" 10,20 | 1 p 8,1,8,1");
        }
    }
}
