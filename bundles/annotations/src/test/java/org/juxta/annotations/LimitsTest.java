package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;

class LimitsTest extends ReaderFixture {
    private SceneReader reader;

    @Override
    SceneReader reader() {
        return reader;
    }

    @ParameterizedTest
    @CsvSource({"coco,[", "geojson,[", "labelme,[", "voc,<annotation>", "cvat,<annotations>"})
    void refusesDeepNestingByName(String format, String opening) throws IOException {
        reader = FormatsTest.reader(format);
        refusal(write("deep", opening.repeat(100_000)))
                .hasMessageEndingWith("line 1: the limit is 100 levels of nesting");
    }

    @Test
    void refusesDeepYaml() throws IOException {
        reader = FormatsTest.reader("yolo");
        write("a.txt", "0 0.5 0.5 0.1 0.1");
        refusal(write("data.yaml", "names: " + "[".repeat(100_000)))
                .hasMessageContaining("the limit is 100 levels of nesting");
    }

    @Test
    void refusesTooManyVertices() throws IOException {
        reader = FormatsTest.reader("coco");
        refusal(write("c.json", "[{\"segmentation\":[[" + "1,".repeat(20_000_001) + "1]]}]"))
                .hasMessageEndingWith("the limit is 10,000,000 vertices in one shape");
    }

    @Test
    void refusesAScribbleBeforeRepairingIt() throws IOException {
        reader = FormatsTest.reader("coco");
        String scribble =
                new Random(1).ints(20_000, 0, 9999).mapToObj(Integer::toString).collect(Collectors.joining(","));
        refusal(write("c.json", "[{\"image_id\":1,\"category_id\":1,\"segmentation\":[[" + scribble + "]]}]"))
                .hasMessageContainingAll("c.json, line 1", "crossings");
    }

    @Test
    void refusesTooManyFrames() throws IOException {
        reader = FormatsTest.reader("cvat");
        refusal(
                        write(
                                "a.xml",
                                "<annotations><meta><job><start_frame>0</start_frame><stop_frame>2000000000</stop_frame></job></meta></annotations>"))
                .hasMessageContaining("frames in one video");
    }

    @Test
    void refusesTooManyObjectsBeforeGatheringThem() {
        SceneBuilder part = new SceneBuilder();
        IntStream.range(0, 50_000).forEach(id -> part.add(part.scene("slide"), part.label("cell"), id));
        assertThatThrownBy(() -> SceneBuilder.merge(Collections.nCopies(1001, part)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("'slide'", "50,000,000 objects in one scene");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[<!ENTITY x SYSTEM '%s'>]", "SYSTEM '%s'", "[<!ENTITY %% p SYSTEM '%s'> %%p;]"})
    void noXmlReaderOpensAnotherFile(String declaration) throws IOException {
        String other = write("other.dtd", "<!ENTITY x 'secret'>").toUri().toString();
        for (String format : List.of("voc", "cvat")) {
            reader = FormatsTest.reader(format);
            String root = format.equals("voc") ? "annotation" : "annotations";
            refusal(write(
                            "a.xml",
                            "<!DOCTYPE a " + declaration.formatted(other) + "><" + root
                                    + "><image name='a'/><name>&x;</name></" + root + ">"))
                    .hasMessageContaining("not valid XML")
                    .hasMessageNotContaining("secret");
        }
    }
}
