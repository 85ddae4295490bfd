package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;

/**
 * The digests come from src/test/python/digests.py, run with pydicom 2.3.1 (on GDCM), nibabel 5.0.0, GDAL 3.6.2 and
 * Pillow 9.4.0. So do the other figures, which name their source.
 */
@Tag("data")
class PublicDataTest {
    private static final int ROWS_AT_ONCE = 700;

    private static Path file(String name) {
        return Path.of(System.getProperty("juxta.data"), "formats", name);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/digests.csv")
    void valuesAreThoseOfTheReferenceTools(String name, int count, int width, int height, int bands, String expected)
            throws Exception {
        List<ImageEntry> entries = Fixtures.list(file(name)).images();
        assertThat(entries).hasSize(count);
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (ImageEntry entry : entries) {
            try (Image image = entry.open()) {
                assertThat(List.of(image.width(), image.height(), image.bands()))
                        .containsExactly(width, height, bands);
                for (int band = 0; band < bands; band++) {
                    for (int y = 0; y < height; y += ROWS_AT_ONCE) {
                        double[] values = image.samples(
                                        new Window(0, y, width, Math.min(ROWS_AT_ONCE, height - y)), band)
                                .values();
                        ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
                        Arrays.stream(values).forEach(value -> bytes.putLong(Double.doubleToLongBits(value + 0.0)));
                        digest.update(bytes.array());
                    }
                }
            }
        }
        assertThat(HexFormat.of().formatHex(digest.digest())).startsWith(expected);
    }

    /** Sums of the first plane, from pydicom's apply_windowing scaled to 255, its apply_color_lut, and Pillow. */
    @ParameterizedTest
    @CsvSource({
        "dicom/693_UNCR.dcm,10523703",
        "dicom/CR1_6154_no_extension,25020",
        "dicom/MR_small.dcm,463120",
        "dicom/MR-SIEMENS-DICOM-WithOverlays.dcm,6985942",
        "dicom/JPGLosslessP14SV1_1s_1f_8b.dcm,13650803",
        "dicom/OBXXXX1A_rle.dcm,4695020",
        "png_palette/2011_000006.png,15413664"
    })
    void levelsAreThoseOfTheReferenceTools(String name, int sum) throws IOException {
        assertThat(Arrays.stream(Fixtures.levels(Fixtures.pixels(file(name)), 0))
                        .sum())
                .isEqualTo(sum);
    }

    /** GDAL's place for the corner of pixel (100, 200). */
    @ParameterizedTest
    @CsvSource({
        "landsat7/training_data.gtif,465405.0,1735815.0,EPSG:32615",
        "rio-tiler/red.tif,561585.0,3607515.0,EPSG:32617",
        "rio-tiler/mosaic_cog3.tif,-73.63559473260234,44.93464268754855,EPSG:4326",
        "rio-tiler/cog_scale.tif,342890.625,4114218.75,",
        "rio-tiler/cog_cmap.tif,-8843644.739738176,4848314.712471895,EPSG:3857"
    })
    void placesAreThoseOfGdal(String name, double x, double y, String crs) throws IOException {
        try (Image image =
                Fixtures.list(file("geotiff/" + name)).images().get(0).open()) {
            MapTransform transform = image.mapTransform().orElseThrow();
            assertThat(Math.hypot(transform.mapX(100, 200) - x, transform.mapY(100, 200) - y))
                    .isLessThan(1e-6);
            assertThat(transform.crs()).isEqualTo(Optional.ofNullable(crs));
        }
    }

    @Test
    void jpeg2000IsRefusedByName() {
        assertThatThrownBy(() -> Fixtures.list(file("dicom")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("RG3_J2KI.dcm", "JPEG 2000");
    }
}
