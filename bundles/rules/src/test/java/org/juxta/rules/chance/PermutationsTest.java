package org.juxta.rules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.junit.jupiter.api.Test;

class PermutationsTest {
    private final Random random = new Random(5);

    @Test
    void smallGroupsGetTheShareOfAllPermutations() {
        for (int round = 0; round < 200; round++) {
            int units = random.nextInt(3, 13);
            double[] scores = random.ints(units, 0, 7)
                    .map(level -> level * (units % 2 == 0 ? 1 : level % 2))
                    .asDoubleStream()
                    .toArray();
            scores[0] = 0;
            scores[1] = 6;
            int group = random.nextInt(1, (1 << units) - 1);
            double share = IntStream.range(0, 1 << units)
                    .filter(other -> Integer.bitCount(other) == Integer.bitCount(group))
                    .map(other -> sum(scores, other) >= sum(scores, group) ? 1 : 0)
                    .average()
                    .orElseThrow();
            assertThat(Permutations.ofGroup(scores, BitSet.valueOf(new long[] {group})))
                    .isCloseTo(share, within(1e-9));
        }
    }

    @Test
    void differencesGetTheShareOfAllSigns() {
        for (int round = 0; round < 100; round++) {
            double[] differences =
                    random.ints(random.nextInt(1, 11), -4, 7).asDoubleStream().toArray();
            differences[0] = 6;
            double share = IntStream.range(0, 1 << differences.length)
                    .map(flipped -> sum(differences, flipped) <= 0 ? 1 : 0)
                    .average()
                    .orElseThrow();
            assertThat(Permutations.ofSigns(differences)).isCloseTo(share, within(1e-9));
        }
    }

    @Test
    void largeGroupsComeCloseToDrawnPermutations() {
        double[] scores = IntStream.range(0, 200)
                .mapToDouble(
                        unit -> Math.min(16, Math.floor(random.nextExponential()) * 3 + unit % 3 + (unit < 30 ? 1 : 0)))
                .toArray();
        scores[199] = 16;
        double observed = DoubleStream.of(scores).limit(30).sum();
        BitSet group = new BitSet();
        group.set(0, 30);
        double pValue = Permutations.ofGroup(scores, group);
        int asHigh = 0;
        for (int draw = 0; draw < 50_000; draw++) {
            double sum = 0;
            for (int at = 0; at < 30; at++) {
                int pick = random.nextInt(at, scores.length);
                double score = scores[pick];
                scores[pick] = scores[at];
                scores[at] = score;
                sum += score;
            }
            asHigh += sum >= observed ? 1 : 0;
        }
        assertThat(asHigh).isBetween(50, 20_000);
        assertThat(pValue).isCloseTo(asHigh / 50_000.0, withinPercentage(20));
    }

    @Test
    void manyStrataComeCloseToTheExactTail() {
        Total total = new Total();
        IntStream.range(0, 4000).forEach(stratum -> total.addDraws(2, 1, 1));
        double exact = IntStream.rangeClosed(2150, 4000)
                .mapToDouble(
                        heads -> Math.exp(CombinatoricsUtils.binomialCoefficientLog(4000, heads) - 4000 * Math.log(2)))
                .sum();
        assertThat(total.atLeast(2150)).isCloseTo(exact, withinPercentage(1));
    }

    @Test
    void hugeStrataKeepTheirTail() {
        Total total = new Total();
        total.addDraws(400_000, 200_000, 200_000);
        total.addDraws(400_000, 200_000, 200_000);
        double normal = Erf.erfc(1399.5 / Math.sqrt(50_000) / Math.sqrt(2)) / 2;
        assertThat(total.atLeast(201_400)).isCloseTo(normal, withinPercentage(2));
        assertThat(total.atLeast(400_000)).isPositive().isLessThan(1e-200);
    }

    private static double sum(double[] scores, int chosen) {
        return IntStream.range(0, scores.length)
                .filter(unit -> (chosen >> unit & 1) == 1)
                .mapToDouble(unit -> scores[unit])
                .sum();
    }
}
