package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.plugins.tiff.TIFFTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Stretch;
import org.juxta.api.image.Window;

class TiffTest {
    @TempDir
    Path folder;

    private Path write(Tiff tiff) throws IOException {
        return tiff.write(folder.resolve("a.tif"));
    }

    /** The data types are bytes (0), unsigned (1) and signed (2) 16-bit numbers, and floats (4). */
    @ParameterizedTest
    @CsvSource({"0,3,'',false", "0,1,PackBits,true", "1,5,LZW,true", "2,2,ZLib,false", "4,6,Deflate,true", "1,1,'',true"
    })
    void anyWindowHoldsTheWrittenValuesOnAnyThread(int dataType, int bands, String compression, boolean tiled)
            throws IOException {
        double[] samples = new Random(2)
                .ints(50L * 70 * bands, 0, dataType == 0 ? 256 : 65_536)
                .mapToDouble(value -> dataType == 4 ? value / 4.0 - 999 : dataType == 2 ? value - 32_768 : value)
                .toArray();
        Path file = write(new Tiff().page(dataType, 50, 70, bands, samples).coded(compression, tiled));
        try (Image image = Fixtures.list(file).images().get(0).open()) {
            new Job(4, Progress.UNHEARD).parallel("reading", 40, seed -> {
                Random random = new Random(997L * seed);
                int x = random.nextInt(50);
                int y = random.nextInt(70);
                int width = 1 + random.nextInt(50 - x);
                int band = seed % bands;
                assertThat(image.samples(new Window(x, y, width, 70 - y), band).values())
                        .isEqualTo(IntStream.range(0, width * (70 - y))
                                .mapToDouble(at -> samples[((y + at / width) * 50 + x + at % width) * bands + band])
                                .toArray());
            });
        }
    }

    /** Few levels make long strings, and many fill the table again and again. */
    @ParameterizedTest
    @CsvSource({"1", "2", "7", "256"})
    void lzwExpandsLongBlocks(int levels) throws IOException {
        double[] samples =
                new Random(3).ints(9001 * 16, 0, levels).asDoubleStream().toArray();
        Path file = write(
                new Tiff().page(DataBuffer.TYPE_BYTE, 9001, 16, 1, samples).coded("LZW", false));
        assertThat(Fixtures.samples(file)).isEqualTo(samples);
    }

    @Test
    void oneStretchServesTheCollectionAndLeavesNodataOut() throws IOException {
        new Tiff()
                .page(DataBuffer.TYPE_SHORT, 3, 1, 1, -9999, 1000, 1200)
                .nodata("-9999")
                .write(folder.resolve("a.tif"));
        new Tiff().page(DataBuffer.TYPE_FLOAT, 3, 1, 1, 1200, 2020, Double.NaN).write(folder.resolve("b.TIFF"));
        ImageSet set = Fixtures.list(folder);
        assertThat(set.rendering().stretches()).containsExactly(new Stretch(1000, 2020));
        assertThat(Rendering.parse(set.rendering().text())).isEqualTo(set.rendering());
        assertThat(Fixtures.samples(set.images().get(0), 0)[0]).isNaN();
        assertThat(Fixtures.levels(Fixtures.pixels(set, 0), 0)).containsExactly(0, 0, 50);
        assertThat(Fixtures.levels(Fixtures.pixels(set, 1), 0)).containsExactly(50, 255, 0);
        assertThat(Fixtures.pixels(set, 0).missing().stream()).containsExactly(0);
        assertThat(Fixtures.pixels(set, 1).missing().stream()).containsExactly(2);
        assertThatThrownBy(() -> set.read(set.images().get(0), image -> image.pixels(Rendering.PLAIN)))
                .hasMessageContainingAll("a.tif", "deeper than 8 bits");
    }

    @Test
    void deepColoursKeepTheirHue() throws IOException {
        BufferedImage image = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        new int[] {0, 1, 2},
                        DataBuffer.TYPE_USHORT,
                        false,
                        false)
                .createBufferedImage(2, 1);
        image.getRaster().setPixels(0, 0, 2, 1, new int[] {2550, 500, 100, 0, 0, 0});
        Pixels pixels = Fixtures.pixels(write(new Tiff().page(image)));
        assertThat(IntStream.range(0, 3).map(band -> Fixtures.levels(pixels, band)[0]))
                .containsExactly(255, 50, 10);
    }

    @Test
    void aFourthBandIsDataAndCanBeChosen() throws IOException {
        Path file = write(new Tiff()
                .page(DataBuffer.TYPE_BYTE, 3, 1, 4, 9, 0, 7, 0, 0, 0, 0, 0, 1, 2, 3, 4)
                .nodata("0"));
        assertThat(Fixtures.pixels(file).bands()).isEqualTo(3);
        assertThat(Fixtures.pixels(file).missing().stream()).containsExactly(1);
        Pixels chosen = Fixtures.pixels(Fixtures.list(file, Arguments.NONE.with("bands", "4, 1")), 0);
        assertThat(Fixtures.levels(chosen, 0)).containsExactly(0, 0, 4);
        assertThat(Fixtures.levels(chosen, 1)).containsExactly(9, 0, 1);
        assertThatThrownBy(() -> Fixtures.pixels(Fixtures.list(file, Arguments.NONE.with("bands", "5")), 0))
                .hasMessageContainingAll("a.tif", "band 5", "band 4");
        assertThatThrownBy(() -> Fixtures.list(file, Arguments.NONE.with("bands", "0,1")))
                .hasMessageContaining("--bands must");
    }

    @Test
    void alphaHidesPixelsUnlessItIsLookedAt() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_4BYTE_ABGR);
        image.getRaster().setPixels(0, 0, 2, 1, new int[] {1, 2, 3, 0, 4, 5, 6, 9});
        Path file = write(new Tiff().page(image));
        assertThat(Fixtures.pixels(file).missing().stream()).containsExactly(0);
        assertThat(Fixtures.pixels(Fixtures.list(file, Arguments.NONE.with("bands", "4,1,2")), 0).missing().stream())
                .isEmpty();
    }

    @Test
    void pagesAreSlicesButOverviewsAndMasksAreNot() throws IOException {
        ImageSet set = Fixtures.list(write(new Tiff()
                .page(DataBuffer.TYPE_BYTE, 2, 1, 1, 1, 2)
                .page(DataBuffer.TYPE_BYTE, 2, 1, 1, 255, 0)
                .tag(254, TIFFTag.TIFF_LONG, new long[] {4})
                .page(DataBuffer.TYPE_BYTE, 1, 1, 1, 9)
                .tag(254, TIFFTag.TIFF_LONG, new long[] {1})
                .page(DataBuffer.TYPE_BYTE, 2, 1, 1, 3, 4)));
        assertThat(Fixtures.ids(set)).containsExactly("a.tif#1", "a.tif#2");
        assertThat(Fixtures.pixels(set, 0).missing().stream()).containsExactly(1);
        assertThat(Fixtures.samples(set.images().get(1), 0)).containsExactly(3, 4);
    }

    @Test
    void aPointRasterIsPlacedByItsCorner() throws IOException {
        Path file = write(new Tiff()
                .page(DataBuffer.TYPE_BYTE, 1, 1, 1, 1)
                .tag(33550, TIFFTag.TIFF_DOUBLE, new double[] {30, 20, 0})
                .tag(33922, TIFFTag.TIFF_DOUBLE, new double[] {1, 1, 0, 5000, 7000, 0})
                .tag(34735, TIFFTag.TIFF_SHORT, new char[] {1, 1, 0, 2, 1025, 0, 1, 2, 3072, 0, 1, 32621}));
        try (Image image = Fixtures.list(file).images().get(0).open()) {
            assertThat(image.mapTransform())
                    .contains(new MapTransform(4955, 30, 0, 7030, 0, -20, Optional.of("EPSG:32621")));
        }
    }

    @Test
    void aPaletteWithoutColoursIsRefused() throws IOException {
        Path file = write(new Tiff().page(DataBuffer.TYPE_BYTE, 1, 1, 1, 9));
        String grey = "0106000300000001" + "0001";
        Files.write(
                file,
                HexFormat.of()
                        .parseHex(HexFormat.of()
                                .formatHex(Files.readAllBytes(file))
                                .replace(grey, "0106000300000001" + "0003")));
        assertThatThrownBy(() -> Fixtures.pixels(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aStackThatListsOnlySomeOfItsSlicesIsRefused() throws IOException {
        Tiff stack = new Tiff()
                .page(DataBuffer.TYPE_BYTE, 1, 1, 1, 9)
                .tag(270, TIFFTag.TIFF_ASCII, new String[] {"ImageJ=1.54f\nimages=2\n"});
        assertThatThrownBy(() -> Fixtures.list(write(stack))).hasMessageContaining("1 of its 2 slices");
        assertThat(Fixtures.list(write(stack.page(DataBuffer.TYPE_BYTE, 1, 1, 1, 8)))
                        .images())
                .hasSize(2);
    }
}
