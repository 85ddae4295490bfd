package org.juxta.rules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void aSkewedBinomialHoldsFarOutInBothTails() {
        Tally tally = new Tally();
        tally.addUnits(2000, 0.01);
        BinomialDistribution binomial = new BinomialDistribution(2000, 0.01);
        for (int count : new int[] {30, 45, 90, 200}) {
            double exact = IntStream.rangeClosed(count, 2000)
                    .mapToDouble(binomial::probability)
                    .sum();
            assertThat(tally.atLeast(count)).isCloseTo(exact, withinPercentage(2));
        }
        for (int count : new int[] {0, 3, 12}) {
            double exact = binomial.cumulativeProbability(count);
            assertThat(tally.atMost(count)).isCloseTo(exact, withinPercentage(3));
        }
    }

    @Test
    void unlikeScenesAgreeWithTheirConvolution() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            Tally tally = new Tally();
            double[] law = {1};
            for (int unit = 0, units = 5 + random.nextInt(20); unit < units; unit++) {
                double[] steps = random.doubles(1 + random.nextInt(4))
                        .map(chance -> 0.005 + 0.9 * chance * chance)
                        .sorted()
                        .toArray();
                for (double step : steps) {
                    tally.add(unit, step);
                }
                law = convolve(law, steps);
            }
            double exact = 0;
            for (int count = law.length - 1; (exact += law[count]) < 0.05; count--) {
                assertThat(tally.atLeast(count) / exact).isBetween(0.5, 3.0);
            }
        }
    }

    @Test
    void copiesOfASceneInOneUnitAddNoEvidence() {
        Tally single = new Tally();
        Tally copied = new Tally();
        for (int unit = 0; unit < 30; unit++) {
            single.add(unit, 0.2);
            for (int frame = 0; frame < 25; frame++) {
                copied.add(unit, 0.2);
            }
        }
        assertThat(single.atLeast(15)).isLessThan(0.001);
        assertThat(copied.atLeast(15 * 25)).isCloseTo(single.atLeast(15), withinPercentage(0.01));
    }

    @Test
    void whatIsCertainIsNoEvidence() {
        Tally tally = new Tally();
        tally.addUnits(50, 1);
        tally.addUnits(50, 0);
        assertThat(tally.atLeast(50)).isOne();
        assertThat(tally.atMost(50)).isOne();
        tally.addUnits(3, 0.5);
        assertThat(tally.atLeast(53)).isCloseTo(0.125, withinPercentage(1e-9));
    }

    @Test
    void overwhelmingEvidenceStaysAboveZero() {
        Tally tally = new Tally();
        tally.addUnits(1_000_000, 1e-6);
        assertThat(tally.atLeast(999_999)).isPositive().isLessThan(1e-300);
    }

    private static double[] convolve(double[] law, double[] risingSteps) {
        int height = risingSteps.length;
        double[] sum = new double[law.length + height];
        double[] bounds = Arrays.copyOf(risingSteps, height + 1);
        bounds[height] = 1;
        for (int missed = 0; missed <= height; missed++) {
            double chance = bounds[missed] - (missed == 0 ? 0 : bounds[missed - 1]);
            for (int count = 0; count < law.length; count++) {
                sum[count + height - missed] += chance * law[count];
            }
        }
        return sum;
    }
}
