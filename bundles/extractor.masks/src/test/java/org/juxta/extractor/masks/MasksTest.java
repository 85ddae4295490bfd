package org.juxta.extractor.masks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Scene;
import org.juxta.engine.Pipeline;
import org.juxta.imaging.ImageFiles;
import org.juxta.testkit.junit.Fuzzer;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Geometry;

class MasksTest {
    private static final Choice MASKS = Choice.of("masks");

    @TempDir
    Path folder;

    private final Job job = new Job();

    private Scene read(Choice choice, int type, int width, int... values) throws IOException {
        BufferedImage image = new BufferedImage(width, values.length / width, type);
        image.getRaster().setSamples(0, 0, width, image.getHeight(), 0, values);
        return read(choice, image, "png");
    }

    private Scene read(Choice choice, BufferedImage image, String format) throws IOException {
        Path file = folder.resolve("mask." + format);
        ImageIO.write(image, format, file.toFile());
        return Pipeline.of(new ImageFiles(), new Masks())
                .extractor(choice, job)
                .read(file)
                .scene(0);
    }

    private static List<String> labels(Scene scene) {
        return IntStream.range(0, scene.size()).mapToObj(scene::labelName).toList();
    }

    private Choice named(String text) throws IOException {
        return MASKS.with("names", Files.writeString(folder.resolve("names.txt"), text));
    }

    @Test
    void aClassFallsIntoItsPiecesAndKeepsItsHoles() throws IOException {
        Scene scene = read(
                MASKS, BufferedImage.TYPE_BYTE_GRAY, 5, 255, 255, 255, 0, 255, 255, 0, 255, 0, 0, 255, 255, 255, 0, 0);

        assertThat(labels(scene)).containsExactly("class-255", "class-255");
        assertThat(scene.shape(0).area()).isEqualTo(8);
        assertThat(((Region) scene.shape(0)).ringCount(0)).isEqualTo(2);
        assertThat(scene.bounds(1)).isEqualTo(new Box(4, 0, 5, 1));
    }

    @Test
    void sixteenBitIdsThatDifferInTheirLowByteStayApartAndWhole() throws IOException {
        Scene scene = read(MASKS.with("instances", true), BufferedImage.TYPE_USHORT_GRAY, 4, 40_000, 40_001, 0, 40_000);

        assertThat(labels(scene)).containsExactly("object", "object");
        assertThat(scene.shape(0).area()).isEqualTo(2);
        assertThat(scene.attributes(1)).containsEntry("value", "40001");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"_background_\ncat\nhot dog\n", "\uFEFF2,\"hot dog\"\r\n\r\n1, cat\r\n", "1 cat\n2: hot dog"})
    void paletteIndicesAreNamedAndTheirOutlineIsLeftOut(String names) throws IOException {
        assertThat(labels(read(named(names), BufferedImage.TYPE_BYTE_INDEXED, 3, 2, 255, 1)))
                .containsExactly("cat", "hot dog");
        assertThat(job.notes()).contains("void regions (palette index 255) left out: 1");
    }

    @Test
    void aPaletteMaskOf0And255KeepsItsObject() throws IOException {
        assertThat(labels(read(MASKS, BufferedImage.TYPE_BYTE_INDEXED, 2, 0, 255)))
                .containsExactly("class-255");
    }

    @Test
    void whatIsAmbiguousIsRefusedByName() {
        assertThatThrownBy(() -> read(named("cat\ndog"), BufferedImage.TYPE_BYTE_GRAY, 1, 1))
                .hasMessageContainingAll("names.txt", "the value 0 or 1");
        assertThatThrownBy(() -> read(named("1 cat"), BufferedImage.TYPE_BYTE_GRAY, 1, 2))
                .hasMessageContainingAll("mask.png", "the value 2");
        assertThatThrownBy(() -> read(MASKS, BufferedImage.TYPE_3BYTE_BGR, 1, 9))
                .hasMessageContainingAll("mask.png", "colours");
    }

    @Test
    void regionsAreValidAndCoverExactlyTheirPixels() throws IOException {
        Random random = new Random(7);
        for (int run = 0; run < 40; run++) {
            int width = 1 + random.nextInt(9);
            int[] values = random.ints(width * 7L, 0, 3).toArray();
            Scene scene = read(MASKS.with("instances", run % 2 == 0), BufferedImage.TYPE_BYTE_GRAY, width, values);
            int[] painted = new int[values.length];
            for (int object = 0; object < scene.size(); object++) {
                Geometry region = Geometries.of(scene.shape(object));
                assertThat(region.isValid()).as(Arrays.toString(values)).isTrue();
                for (int at = 0; at < values.length; at++) {
                    int row = at / width;
                    if (region.contains(Geometries.of(Box.point(at % width + 0.5, row + 0.5)))) {
                        painted[at] += Integer.parseInt(scene.attributes(object).get("value"));
                    }
                }
            }
            assertThat(painted).isEqualTo(values);
        }
    }

    @Test
    void answersMutatedNames() throws IOException {
        Fuzzer.files(
                List.of(
                        Files.writeString(folder.resolve("a.txt"), "1 tumour\n2,\"oedema\"\n"),
                        Files.writeString(folder.resolve("b.txt"), "background\ncat\n")),
                NamesFile::read);
    }

    private Scene jpegOfADisc(int value) throws IOException {
        BufferedImage image = new BufferedImage(60, 60, BufferedImage.TYPE_BYTE_GRAY);
        for (int at = 0; at < 3600; at++) {
            int row = at / 60;
            image.getRaster().setSample(at % 60, row, 0, Math.hypot(at % 60 - 30, row - 30) < 20.5 ? value : 0);
        }
        return read(MASKS, image, "jpg");
    }

    @Test
    void theNoiseOfJpegMakesNoObjects() throws IOException {
        Scene scene = jpegOfADisc(255);
        assertThat(labels(scene)).containsExactly("class-255");
        assertThat(scene.bounds(0)).isEqualTo(new Box(10, 10, 51, 51));
        assertThat(jpegOfADisc(0).size()).isZero();
        for (int blurred : List.of(3, 128)) {
            assertThatThrownBy(() -> jpegOfADisc(blurred)).hasMessageContainingAll("mask.jpg", "PNG");
        }
    }

    @Test
    void shapesThatAreOnlyTransparencyAreNotLost() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xFF000000);
        assertThatThrownBy(() -> read(MASKS, image, "png")).hasMessageContaining("transparency");
        image.setRGB(0, 0, 0xFF070707);
        assertThat(labels(read(MASKS, image, "png"))).containsExactly("class-7");
    }

    @Test
    void floatsCountIfTheyAreAllButWhole() throws IOException {
        BufferedImage image = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_GRAY), new int[] {0}, DataBuffer.TYPE_FLOAT, false, false)
                .createBufferedImage(1, 1);
        image.getRaster().setSample(0, 0, 0, 6.99999);
        assertThat(labels(read(MASKS, image, "tif"))).containsExactly("class-7");
        image.getRaster().setSample(0, 0, 0, 0.9);
        assertThatThrownBy(() -> read(MASKS, image, "tif")).hasMessageContaining("not a mask");
    }
}
