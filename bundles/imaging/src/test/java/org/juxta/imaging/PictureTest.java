package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.image.Image;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Window;

class PictureTest {
    @TempDir
    Path folder;

    /** The types are BufferedImage's: colour, with alpha, grey of 8 and 16 bits, one bit, and a palette. */
    @ParameterizedTest
    @CsvSource({
        "png,5,3",
        "png,6,3",
        "png,10,1",
        "png,11,1",
        "png,12,1",
        "png,13,3",
        "jpg,5,3",
        "jpg,10,1",
        "bmp,5,3",
        "gif,13,3"
    })
    void samplesAreTheStoredValuesWhateverTheEnding(String format, int type, int planes) throws IOException {
        Path file = Files.write(folder.resolve("a.png"), Fixtures.encode(Fixtures.noise(37, 21, type), format));
        Raster expected = ImageIO.read(file.toFile()).getRaster();
        for (int band = 0; band < expected.getNumBands(); band++) {
            assertThat(Fixtures.samples(Fixtures.list(file).images().get(0), band))
                    .isEqualTo(expected.getSamples(0, 0, 37, 21, band, (double[]) null));
        }
        assertThat(Fixtures.pixels(file).bands()).isEqualTo(planes);
    }

    @Test
    void aPaletteIsShownAsItsColours() throws IOException {
        BufferedImage image = Fixtures.noise(9, 4, BufferedImage.TYPE_BYTE_INDEXED);
        Pixels pixels = Fixtures.pixels(Files.write(folder.resolve("a.png"), Fixtures.encode(image, "png")));
        assertThat(Fixtures.levels(pixels, 1))
                .isEqualTo(Arrays.stream(image.getRGB(0, 0, 9, 4, null, 0, 9))
                        .map(rgb -> (rgb >> 8) & 0xFF)
                        .toArray());
    }

    /** The stored picture is 1 2 3 / 4 5 6, in flat blocks of eight pixels. */
    @ParameterizedTest
    @CsvSource({"1,123456", "2,321654", "3,654321", "4,456123", "5,142536", "6,415263", "7,635241", "8,362514"})
    void exifSetsAPhotographUpright(int orientation, String upright) throws IOException {
        BufferedImage stored = new BufferedImage(24, 16, BufferedImage.TYPE_BYTE_GRAY);
        stored.getRaster()
                .setPixels(
                        0,
                        0,
                        24,
                        16,
                        IntStream.range(0, 384)
                                .map(at -> 40 * (1 + at / 192 * 3 + at % 24 / 8))
                                .toArray());
        Path file = Files.write(
                folder.resolve("a.jpg"),
                Fixtures.withSegment(Fixtures.encode(stored, "jpg"), Fixtures.exif(orientation)));
        int columns = orientation < 5 ? 3 : 2;
        try (Image image = Fixtures.list(file).images().get(0).open()) {
            assertThat(image.width()).isEqualTo(8 * columns);
            double[] whole = image.samples(image.whole(), 0).values();
            for (int block = 0; block < 6; block++) {
                Window window = new Window(block % columns * 8, block / columns * 8, 3, 5);
                double expected = 40.0 * (upright.charAt(block) - '0');
                assertThat(image.samples(window, 0).values()).containsOnly(expected);
                assertThat(whole[window.y() * image.width() + window.x()]).isEqualTo(expected);
            }
        }
    }

    /** Half cyan and full yellow, under Adobe's mark for inverted CMYK (0) and for YCCK (2). */
    @ParameterizedTest
    @CsvSource({"0,128,255,0", "2,67,234,171"})
    void inksBecomeColours(int transform, int first, int second, int third) throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
        inks.setPixels(
                0,
                0,
                8,
                8,
                IntStream.range(0, 256)
                        .map(at -> new int[] {first, second, third, 204}[at % 4])
                        .toArray());
        Path file = folder.resolve("a.jpg");
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(new IIOImage(inks, null, null));
        }
        Files.write(
                file,
                Fixtures.withSegment(Files.readAllBytes(file), "ffee000e41646f6265006400000000" + "0" + transform));
        Pixels pixels = Fixtures.pixels(file);
        assertThat(pixels.bands()).isEqualTo(3);
        assertThat(Fixtures.levels(pixels, 0)[0]).isBetween(101, 104);
        assertThat(Fixtures.levels(pixels, 1)[0]).isBetween(202, 205);
        assertThat(Fixtures.levels(pixels, 2)[0]).isBetween(0, 2);
    }

    @Test
    void aHugePictureIsRefusedBeforeItIsDecoded() throws IOException {
        byte[] png = Fixtures.encode(Fixtures.noise(1, 1, BufferedImage.TYPE_BYTE_GRAY), "png");
        Path file = Files.write(
                folder.resolve("a.png"),
                ByteBuffer.wrap(png).putInt(16, 40_000).putInt(20, 40_000).array());
        assertThatThrownBy(() -> Fixtures.pixels(file)).hasMessageContainingAll("a.png", "40,000 by 40,000", "limit");
    }

    @Test
    void exifTurnsAPngToo() throws IOException {
        BufferedImage stored = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY);
        stored.getRaster().setPixels(0, 0, 3, 1, new int[] {1, 2, 3});
        Path file = Files.write(folder.resolve("a.png"), Fixtures.withOrientation(Fixtures.encode(stored, "png"), 8));
        assertThat(Fixtures.pixels(file).width()).isOne();
        assertThat(Fixtures.samples(file)).containsExactly(3, 2, 1);
    }
}
