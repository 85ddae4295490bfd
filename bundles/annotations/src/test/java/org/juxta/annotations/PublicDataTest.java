package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.geometry.Geometries;

@Tag("data")
class PublicDataTest {
    private static Path data(String name) {
        return Path.of(System.getProperty("juxta.data"), name);
    }

    private static SceneCollection read(Path input, Arguments arguments) throws IOException {
        List<SceneReader> claimants = FormatsTest.claimants(input);
        assertThat(claimants).hasSize(1);
        return claimants.get(0).read(input, arguments, new Job());
    }

    private static SceneCollection read(String name) throws IOException {
        return read(data(name), Arguments.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "bccd,364,4888",
        "bccd/Annotations,364,4888",
        "coco/val2017-boxes.csv,4952,36781",
        "coco/polygons-80-images.json,80,804",
        "diabetes/cells.csv,120,253777",
        "montreal/boxes.csv,9585,122868",
        "publaynet,20,193",
        "qupath,1,131",
        "dota,4,736",
        "fimi/chess.dat,3196,118252"
    })
    void findsEverySceneAndObject(String name, int scenes, int objects) throws IOException {
        SceneCollection read = read(name);
        assertThat(List.of(read.sceneCount(), read.objectCount())).containsExactly(scenes, objects);
    }

    @Test
    void tellsTheDescriptorsOfTissue() throws IOException {
        assertThat(read("diabetes/cells.csv").descriptorKeys())
                .containsExactly("case", "group", "part", "slide", "stage");
    }

    @Test
    void readsMontrealsXml(@TempDir Path folder) throws IOException, InterruptedException {
        Process tar = new ProcessBuilder(
                        "tar", "xzf", data("montreal/voc-xml.tar.gz").toString(), "-C", folder.toString())
                .start();
        assertThat(tar.waitFor()).isZero();
        SceneCollection scenes = read(folder, Arguments.NONE);
        assertThat(List.of(scenes.sceneCount(), scenes.objectCount())).containsExactly(9998, 122_868);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "coco_format_v1",
                "coco_format_v2/instances_v2.json",
                "yolo_format",
                "cvat_format",
                "labelme_format"
            })
    void givesTheSameObjectsForEachExport(String export) throws IOException {
        Map<String, Scene> truth = new HashMap<>();
        read("voc100/pascalvoc_format").scenes().forEach(scene -> truth.put(scene.id(), scene));
        SceneCollection scenes = read("voc100/" + export);
        assertThat(List.of(scenes.sceneCount(), scenes.objectCount())).containsExactly(100, 273);
        for (Scene scene : scenes.scenes()) {
            Scene expected = truth.remove(FileNames.imageStem(scene.id()));
            List<Integer> left =
                    new ArrayList<>(IntStream.range(0, expected.size()).boxed().toList());
            for (int object = 0; object < scene.size(); object++) {
                String label = scene.labelName(object);
                Box box = scene.bounds(object).moved(scene.frame(), expected.frame());
                Optional<Integer> twin = left.stream()
                        .filter(other -> expected.labelName(other).equals(label)
                                && distance(box, expected.bounds(other)) <= 1.01)
                        .findFirst();
                assertThat(twin).as("%s at %s in %s", label, box, scene).isPresent();
                left.remove(twin.get());
            }
            assertThat(left).isEmpty();
        }
    }

    private static double distance(Box a, Box b) {
        return DoubleStream.of(a.minX() - b.minX(), a.minY() - b.minY(), a.maxX() - b.maxX(), a.maxY() - b.maxY())
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    /** Run lengths must match to the pixel. Where the parts of a polygon overlap, the stated area counts that twice. */
    @ParameterizedTest
    @CsvSource({"coco/packed-rle.json,0", "coco/polygons-80-images.json,0.02", "publaynet/samples.json,0.001"})
    void givesShapesTheAreasThatTheFileStates(String name, double tolerance) throws IOException {
        Map<String, Double> stated = statedAreas(data(name));
        SceneCollection scenes = read(data(name), Arguments.NONE.with("crowds", true));
        assertThat(scenes.objectCount()).isEqualTo(stated.size());
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                double area = stated.get(scene.objectId(object));
                assertThat(scene.shape(object).area())
                        .as(scene.objectId(object))
                        .isCloseTo(area, within(area * tolerance));
                assertThat(Geometries.of(scene.shape(object)).isValid()).isTrue();
            }
        }
    }

    /** COCO states areas for crowds that their own run lengths do not add up to, so for those the sum stands. */
    private static Map<String, Double> statedAreas(Path file) throws IOException {
        Map<String, Double> areas = new HashMap<>();
        Map<String, String> entry = new HashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(file.toFile())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isNumeric() && parser.currentName() != null) {
                    entry.put(parser.currentName(), parser.getText());
                } else if (token.isNumeric()
                        && "counts"
                                .equals(parser.getParsingContext().getParent().getCurrentName())) {
                    int pixels = parser.getParsingContext().getCurrentIndex() % 2 * parser.getIntValue();
                    entry.merge("pixels", "" + pixels, (sum, more) -> "" + (Integer.parseInt(sum) + pixels));
                } else if (token == JsonToken.END_OBJECT
                        && parser.getParsingContext().inArray()) {
                    if (entry.containsKey("area")) {
                        areas.put(entry.get("id"), Double.valueOf(entry.getOrDefault("pixels", entry.get("area"))));
                    }
                    entry.clear();
                }
            }
        }
        return areas;
    }
}
