package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** Writes files, reads them, and spells the scenes as lines that are easy to compare. */
abstract class ReaderFixture {
    @TempDir
    Path folder;

    Job job = new Job();

    abstract SceneReader reader();

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Options are spelled {@code name=value}, or {@code name} for a flag. */
    SceneCollection read(Path input, String... options) throws IOException {
        Arguments arguments = Arguments.NONE;
        for (String option : options) {
            String[] sides = option.split("=", 2);
            arguments = arguments.with(sides[0], sides.length == 1 ? "true" : sides[1]);
        }
        job = new Job(3, Progress.UNHEARD);
        return reader().read(input, arguments, job);
    }

    List<String> lines(Path input, String... options) throws IOException {
        return lines(read(input, options));
    }

    AbstractThrowableAssert<?, ? extends Throwable> refusal(Path input, String... options) {
        return assertThatThrownBy(() -> read(input, options))
                .isInstanceOf(InputException.class)
                .hasMessageNotContaining("\n");
    }

    static List<String> lines(SceneCollection scenes) {
        return scenes.scenes().stream().map(ReaderFixture::line).toList();
    }

    private static String line(Scene scene) {
        return scene.id()
                + scene.imageSize()
                        .map(size -> " " + numbers(size.width(), size.height()))
                        .orElse("")
                + (scene.descriptors().isEmpty() ? "" : " " + scene.descriptors())
                + IntStream.range(0, scene.size())
                        .mapToObj(object -> " | " + object(scene, object))
                        .collect(Collectors.joining());
    }

    private static String object(Scene scene, int object) {
        Box box = scene.bounds(object);
        return scene.objectId(object) + " " + scene.labelName(object)
                + (scene.hasShape(object) ? " " + numbers(box.minX(), box.minY(), box.maxX(), box.maxY()) : "")
                + (scene.attributes(object).isEmpty() ? "" : " " + scene.attributes(object));
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> BigDecimal.valueOf(value)
                        .setScale(6, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(","));
    }

    /** Writes a JPEG that is stored 20 by 10, with an EXIF segment whose only tag is its orientation. */
    void photograph(String name, int orientation) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(20, 10, BufferedImage.TYPE_BYTE_GRAY), "jpg", plain);
        String exif = "ffe100224578696600004d4d002a000000080001011200030000000100" + "0" + orientation + "000000000000";
        Files.write(
                write(name, ""),
                HexFormat.of()
                        .parseHex("ffd8" + exif + HexFormat.of().formatHex(plain.toByteArray(), 2, plain.size())));
    }
}
