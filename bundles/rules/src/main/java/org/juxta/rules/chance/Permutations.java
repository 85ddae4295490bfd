package org.juxta.rules.chance;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * One-sided permutation tests on one score for each unit. Scores are first rounded to equal steps, with no regard to
 * the groups, so that the permutations can be counted instead of drawn.
 */
public final class Permutations {
    private static final int FINE_STEPS = 60;
    private static final int COARSE_STEPS = 16;
    private static final int MOST_UNITS_FOR_FINE_STEPS = 31;

    /** The most units above the lowest score whose permutations are counted. */
    private static final int MOST_COUNTED = 120;

    /** Smaller differences are rounding errors. */
    private static final double NOISE = 1e-9;

    private Permutations() {}

    /** The chance that as many units, picked at random, score as high in sum as those of the group. */
    public static double ofGroup(double[] scores, BitSet group) {
        double low = DoubleStream.of(scores).min().orElse(0);
        double range = DoubleStream.of(scores).max().orElse(0) - low;
        int size = group.cardinality();
        if (range < NOISE || size == 0 || size == scores.length) {
            return 1;
        }
        int steps = scores.length <= MOST_UNITS_FOR_FINE_STEPS ? FINE_STEPS : COARSE_STEPS;
        int[] unitsAt = new int[steps + 1];
        long sum = 0;
        for (int unit = 0; unit < scores.length; unit++) {
            int level = (int) Math.round((scores[unit] - low) / range * steps);
            unitsAt[level]++;
            sum += group.get(unit) ? level : 0;
        }
        if (unitsAt[0] + unitsAt[steps] == scores.length) {
            Total total = new Total();
            total.addDraws(scores.length, unitsAt[steps], size);
            return total.atLeast(sum / steps);
        }
        return scores.length - unitsAt[0] <= MOST_COUNTED
                ? counted(unitsAt, size, (int) sum)
                : byCoins(unitsAt, size, sum);
    }

    private static double counted(int[] unitsAt, int size, int sum) {
        int units = IntStream.of(unitsAt).sum();
        int scoring = units - unitsAt[0];
        // The ways to pick so many of the units that score, by their sum.
        double[][] ways = new double[Math.min(size, scoring) + 1][];
        Arrays.setAll(ways, picked -> new double[picked * (unitsAt.length - 1) + 1]);
        ways[0][0] = 1;
        int seen = 0;
        for (int level = 1; level < unitsAt.length; level++) {
            for (int unit = 0; unit < unitsAt[level]; unit++) {
                for (int picked = Math.min(++seen, ways.length - 1); picked > 0; picked--) {
                    for (int before = picked - 1; before <= (picked - 1) * level; before++) {
                        ways[picked][before + level] += ways[picked - 1][before];
                    }
                }
            }
        }
        HypergeometricDistribution picks = Total.draws(units, scoring, size);
        double chance = 0;
        for (int picked = 0; picked < ways.length; picked++) {
            double asHigh = DoubleStream.of(ways[picked]).skip(sum).sum();
            chance +=
                    picks.probability(picked) * asHigh / CombinatoricsUtils.binomialCoefficientDouble(scoring, picked);
        }
        return Math.max(Double.MIN_NORMAL, Math.min(1, chance));
    }

    /** With scores centred on their mean, many units may as well join the group each by the toss of a coin. */
    private static double byCoins(int[] unitsAt, int size, long sum) {
        double units = IntStream.of(unitsAt).sum();
        int centre = (int) Math.round(IntStream.range(0, unitsAt.length)
                        .mapToLong(level -> (long) level * unitsAt[level])
                        .sum()
                / units);
        Total total = new Total();
        int widestGap = 0;
        for (int level = 0, last = 0; level < unitsAt.length; level++) {
            if (unitsAt[level] > 0) {
                total.addCoins(unitsAt[level], level - centre, size / units);
                widestGap = Math.max(widestGap, level - last);
                last = level;
            }
        }
        // The true sum moves in leaps that the coins smooth over.
        return total.atLeast(sum - (long) centre * size - widestGap / 2);
    }

    /** The chance of a sum as high, were each difference as likely to have the other sign. */
    public static double ofSigns(double[] differences) {
        double widest = DoubleStream.of(differences).map(Math::abs).max().orElse(0);
        if (widest < NOISE) {
            return 1;
        }
        int[] unitsAt = new int[FINE_STEPS + 1];
        long sum = 0;
        for (double difference : differences) {
            int level = (int) Math.round(Math.abs(difference) / widest * FINE_STEPS);
            unitsAt[level]++;
            sum += difference > 0 ? level : 0;
        }
        Total total = new Total();
        for (int level = 1; level < unitsAt.length; level++) {
            total.addCoins(unitsAt[level], level, 0.5);
        }
        return total.atLeast(sum);
    }
}
