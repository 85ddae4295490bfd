package org.juxta.descriptor.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.testkit.junit.ImageDescriptorContract;

class BaselinesTest {
    private static final int SIDE = 96;

    @Nested
    class Histogram extends ImageDescriptorContract {
        @Override
        protected ImageDescriptor descriptor() {
            return new HistogramDescriptor();
        }
    }

    @Nested
    class ColorMoments extends ImageDescriptorContract {
        @Override
        protected ImageDescriptor descriptor() {
            return new ColorMomentsDescriptor();
        }

        @Test
        void givesThreeMomentsOfEachBand() {
            Pixels pixels = new Pixels(4, 1, new byte[] {0, 0, 0, 4}, new byte[] {9, 9, 9, 9}, new byte[] {1, 3, 1, 3});

            assertThat(descriptor().describer(Arguments.NONE).describe(pixels))
                    .containsExactly(
                            new float[] {1, (float) Math.sqrt(3), (float) Math.cbrt(6), 9, 0, 0, 2, 1, 0},
                            within(1e-6f));
        }

        @Test
        void measuresEachFigureInItsDeviationsOverTheCollection() {
            Describer describer = descriptor().describer(Arguments.NONE);
            List<float[]> sample =
                    List.of(new float[] {10, 1, 5, 0, 0, 0, 0, 0, 0}, new float[] {30, 2, 5, 0, 0, 0, 0, 0, 0});

            assertThat(describer
                            .embedding(describer.learn(sample, new Job()))
                            .embed(new float[] {50, 1, 7, 0, 0, 0, 0, 0, 0}))
                    .containsExactly(3, -1, 2, 0, 0, 0, 0, 0, 0);
        }
    }

    @Nested
    class Gabor extends ImageDescriptorContract {
        @Override
        protected ImageDescriptor descriptor() {
            return new GaborDescriptor();
        }

        @ParameterizedTest
        @CsvSource({"0,1", "30,2", "60,1", "90,3", "120,2", "150,1"})
        void aWaveIsHeardInItsOwnBandAtHalfItsAmplitude(int degrees, int scale) {
            Describer describer = descriptor().describer(Arguments.NONE);
            float[] figures = describer.describe(wave(degrees, 2 << scale));

            assertThat(Pictures.largest(describer, figures, "mean"))
                    .isEqualTo("mean of waves at scale " + scale + " and " + degrees + "°");
            // The pyramid and the mirrored borders take a little away.
            assertThat(figures[2 * (6 * (scale - 1) + degrees / 30)]).isBetween(38f, 51f);
        }
    }

    @Nested
    class DualTree extends ImageDescriptorContract {
        @Override
        protected ImageDescriptor descriptor() {
            return new DualTreeDescriptor();
        }

        @ParameterizedTest
        @ValueSource(ints = {15, 45, 75, 105, 135, 165})
        void aWaveIsHeardInItsOwnBandAtEachLevel(int degrees) {
            Describer describer = descriptor().describer(Arguments.NONE);
            for (int level = 1; level <= 4; level++) {
                double wavelength = (degrees % 45 == 0 ? 1.0 : 1.35) * (1 << level);

                assertThat(Pictures.largest(
                                describer,
                                describer.describe(wave(degrees, wavelength)),
                                "mean of waves at scale " + level))
                        .endsWith(" " + degrees + "°");
            }
        }

        /** What sets it apart from a real wavelet transform, where this energy swings widely. */
        @Test
        void theEnergyOfAStepHardlyDependsOnWhereItIs() {
            Describer describer = descriptor().describer(Arguments.NONE);
            int band = 2 * 6 * 2;
            double[] energies = IntStream.range(44, 52)
                    .mapToObj(step -> describer.describe(
                            new Pixels(SIDE, SIDE, Pictures.plane(SIDE, SIDE, (x, y) -> x < step ? 0 : 200))))
                    .mapToDouble(figures -> Math.hypot(figures[band], figures[band + 1]))
                    .sorted()
                    .toArray();

            assertThat(energies[0]).isGreaterThan(10).isGreaterThan(0.9 * energies[7]);
        }
    }

    private static Pixels wave(int degrees, double wavelength) {
        return new Pixels(SIDE, SIDE, Pictures.plane(SIDE, SIDE, Pictures.wave(degrees, wavelength, 100)));
    }
}
