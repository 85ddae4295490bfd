package org.juxta.imaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoiseTest {
    @ParameterizedTest
    @CsvSource({"png,5", "png,10", "png,11", "png,13", "jpg,5", "jpg,10"})
    void samplesAreThoseOfTheJdk(String format, int type, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a." + format), Fixtures.encode(Fixtures.noise(37, 21, type), format));
        Raster expected = ImageIO.read(file.toFile()).getRaster();
        for (int band = 0; band < expected.getNumBands(); band++) {
            assertThat(Fixtures.samples(Fixtures.list(file).images().get(0), band))
                    .isEqualTo(expected.getSamples(0, 0, 37, 21, band, (double[]) null));
        }
        assertThat(Fixtures.pixels(file).bands()).isEqualTo(type == 10 || type == 11 ? 1 : 3);
    }
}
