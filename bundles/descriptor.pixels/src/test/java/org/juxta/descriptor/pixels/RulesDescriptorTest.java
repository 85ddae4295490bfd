package org.juxta.descriptor.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.testkit.junit.ImageDescriptorContract;

class RulesDescriptorTest extends ImageDescriptorContract {
    @Override
    protected ImageDescriptor descriptor() {
        return new RulesDescriptor();
    }

    @ParameterizedTest
    @CsvSource({"8,0.001,0.2", "2,0,0", "3,0.03,0.3", "5,0.01,0.25", "7,0,0.5", "12,0.001,0.2", "17,0,0", "32,0,1"})
    void equalsTheFormulasComputedDirectly(int levels, double minSupport, double minConfidence) {
        Random random = new Random(levels);
        Pixels noise = Pictures.noise(23, 19, random);
        // Every value occurs, so every border between levels is tried.
        byte[][] planes = {Pictures.plane(23, 19, (x, y) -> (23 * y + x) % 256), noise.plane(1), noise.plane(2)};
        BitSet missing = new BitSet();
        random.ints(37, 256, 23 * 19).forEach(missing::set);
        List<int[]> rows = IntStream.range(0, 23 * 19)
                .filter(at -> !missing.get(at))
                .mapToObj(at -> Stream.of(planes)
                        .mapToInt(plane -> (int) Math.ceil(((plane[at] & 0xFF) + 1) * levels / 256.0) - 1)
                        .toArray())
                .toList();
        float[] expected = new float[levels * levels * levels * 6];
        float[] shares = new float[levels * levels * levels];
        List<String> bodies = List.of("ab", "ac", "bc", "a", "b", "c");
        for (int[] row : rows) {
            int cell = (row[0] * levels + row[1]) * levels + row[2];
            double both = matches(rows, row, "abc");
            double support = both / rows.size();
            shares[cell] = (float) support;
            for (int rule = 0; rule < 6; rule++) {
                double confidence = both / matches(rows, row, bodies.get(rule));
                if (support >= minSupport && confidence >= minConfidence) {
                    expected[cell * 6 + rule] = (float) (support * confidence);
                }
            }
        }
        Pixels pixels = new Pixels(23, 19, planes, missing);
        Arguments arguments = Arguments.NONE
                .with("levels", levels)
                .with("min-support", minSupport)
                .with("min-confidence", minConfidence);

        assertThat(expected).isNotEqualTo(new float[expected.length]);
        assertThat(descriptor().describer(arguments).describe(pixels)).isEqualTo(expected);
        assertThat(new HistogramDescriptor().describer(arguments).describe(pixels))
                .isEqualTo(shares);
    }

    private static int matches(List<int[]> rows, int[] row, String bands) {
        int count = 0;
        for (int[] other : rows) {
            count += bands.chars().allMatch(band -> other[band - 'a'] == row[band - 'a']) ? 1 : 0;
        }
        return count;
    }

    @Test
    void namesTheSixRulesOfACellByTheValuesThatFallInIt() {
        Describer describer = descriptor().describer(Arguments.NONE.with("levels", 3));
        float[] vector =
                describer.describe(new Pixels(1, 1, new byte[] {84}, new byte[] {85}, new byte[] {(byte) 170}));

        assertThat(IntStream.range(0, vector.length)
                        .filter(entry -> vector[entry] > 0)
                        .mapToObj(describer::entry))
                .containsExactly(
                        "red 0-84, green 85-169 => blue 170-255",
                        "red 0-84, blue 170-255 => green 85-169",
                        "green 85-169, blue 170-255 => red 0-84",
                        "red 0-84 => green 85-169, blue 170-255",
                        "green 85-169 => red 0-84, blue 170-255",
                        "blue 170-255 => red 0-84, green 85-169");
    }

    @Test
    void refusesASupportThatNoRuleCanHave() {
        assertThatThrownBy(() -> descriptor().describer(Arguments.NONE.with("min-support", 5)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--min-support must be a share");
    }
}
