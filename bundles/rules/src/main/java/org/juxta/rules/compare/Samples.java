package org.juxta.rules.compare;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The readings of two groups, and Welch's test between them, or Student's where they are paired.
 *
 * <p>A few units can be alike by luck, and would then make any gap significant. So a group's variance is taken to be at
 * least the one that is pooled over both groups, and at least what counting its objects adds.
 */
record Samples(Series.Law law, List<Series.Reading> group, List<Series.Reading> reference, boolean paired) {
    /** By how much the group lies above the reference. */
    record Gap(double size, double error, double freedom) {
        static final double CONFIDENCE = 0.95;

        /** Two-sided; never 0. */
        double pValue() {
            return error > 0
                    ? Math.max(Double.MIN_NORMAL, 2 * law().cumulativeProbability(-Math.abs(size) / error))
                    : 1;
        }

        /** Half the width of the interval. */
        double margin() {
            return error * law().inverseCumulativeProbability((1 + CONFIDENCE) / 2);
        }

        private TDistribution law() {
            return new TDistribution(null, freedom);
        }
    }

    /** One group's values on some scale, with the variance that counting gives them. */
    private static final class Side {
        final double[] values;
        final double noise;

        Side(double[] values, double noise) {
            this.values = values;
            this.noise = noise;
        }
    }

    boolean areEnough() {
        return Math.min(group.size(), reference.size()) >= Panel.LEAST_UNITS;
    }

    /** The gap between the means. */
    Gap difference() {
        return onScale(value -> value, value -> 1);
    }

    /** The gap between the means of the logarithms, after a shift that keeps zero within reach. */
    Gap differenceOfLogs(double shift) {
        return onScale(value -> Math.log(value + shift), value -> 1 / (value + shift));
    }

    private Gap onScale(DoubleUnaryOperator scale, DoubleUnaryOperator slope) {
        double centre =
                law.centre(Stream.concat(group.stream(), reference.stream()).toList());
        return between(
                side(group, scale, centre, slope.applyAsDouble(centre)),
                side(reference, scale, centre, slope.applyAsDouble(centre)));
    }

    /**
     * The logarithm of the ratio of the means, by the delta method. Unlike a mean of logarithms, it does not fall where
     * units have fewer objects and so noisier values.
     */
    Gap logOfRatio() {
        return ofMeans(Math::log, mean -> 1 / mean);
    }

    /** Likewise the gap between the cube roots of the means. Unlike their ratio, it stays sure as one nears zero. */
    Gap differenceOfRoots() {
        return ofMeans(Math::cbrt, mean -> Math.cbrt(mean) / (3 * mean));
    }

    private Gap ofMeans(DoubleUnaryOperator scale, DoubleUnaryOperator slope) {
        return between(aroundMean(group, scale, slope), aroundMean(reference, scale, slope));
    }

    private Side aroundMean(List<Series.Reading> readings, DoubleUnaryOperator scale, DoubleUnaryOperator slope) {
        double centre = law.centre(readings);
        double mean =
                readings.stream().mapToDouble(Series.Reading::value).average().orElse(0);
        double level = scale.applyAsDouble(mean > 0 ? mean : centre);
        double steepness = slope.applyAsDouble(centre);
        return side(readings, value -> level + (value - mean) * steepness, centre, steepness);
    }

    private Side side(List<Series.Reading> readings, DoubleUnaryOperator scale, double centre, double slope) {
        return new Side(
                readings.stream().mapToDouble(Series.Reading::value).map(scale).toArray(),
                slope
                        * slope
                        * readings.stream()
                                .mapToDouble(reading -> law.variance(centre, reading.size()))
                                .average()
                                .orElse(0));
    }

    private Gap between(Side a, Side b) {
        double size = StatUtils.mean(a.values) - StatUtils.mean(b.values);
        int m = a.values.length;
        int n = b.values.length;
        if (paired) {
            double variance = StatUtils.varianceDifference(a.values, b.values, size);
            return new Gap(size, Math.sqrt(Math.max(variance, a.noise + b.noise) / n), n - 1);
        }
        double ofA = StatUtils.variance(a.values);
        double ofB = StatUtils.variance(b.values);
        double pooled = ((m - 1) * ofA + (n - 1) * ofB) / (m + n - 2);
        double u = Math.max(Math.max(ofA, pooled), a.noise) / m;
        double v = Math.max(Math.max(ofB, pooled), b.noise) / n;
        return new Gap(size, Math.sqrt(u + v), u + v > 0 ? (u + v) * (u + v) / (u * u / (m - 1) + v * v / (n - 1)) : 1);
    }
}
