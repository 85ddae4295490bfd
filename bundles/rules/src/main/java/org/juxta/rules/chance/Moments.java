package org.juxta.rules.chance;

import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.special.Gamma;
import org.juxta.api.rule.Enrichment;

/**
 * A count that is summed over scenes, with its mean and variance under shuffling. As in a {@link Tally}, units are
 * independent and the scenes of one unit rise and fall together, so their standard deviations add. Not thread-safe.
 */
public final class Moments {
    /** A smaller spread, as a part of the mean, is a rounding error. */
    private static final double NO_SPREAD = 1e-6;

    private double observed;
    private double mean;
    private double varianceOfScenes;
    private double varianceOfEarlierUnits;
    private double deviationOfUnit;
    private int lastUnit = -1;
    private int units;

    /** Adds a scene. Those of a unit come one after the other. */
    public void add(int unit, double count, double expected, double variance) {
        if (unit != lastUnit) {
            varianceOfEarlierUnits = variance();
            deviationOfUnit = 0;
            lastUnit = unit;
            units++;
        }
        observed += count;
        mean += expected;
        varianceOfScenes += variance;
        deviationOfUnit += Math.sqrt(variance);
    }

    public double observed() {
        return observed;
    }

    public double mean() {
        return mean;
    }

    public int units() {
        return units;
    }

    private double variance() {
        return varianceOfEarlierUnits + deviationOfUnit * deviationOfUnit;
    }

    /** The count against shuffles of each scene on its own. */
    public Enrichment enrichment() {
        return new Enrichment(
                Math.round(observed), mean, varianceOfScenes > 0 ? (observed - mean) / Math.sqrt(varianceOfScenes) : 0);
    }

    /**
     * Small counts are skewed, and a normal tail would take their flukes for findings. This is the tail of the negative
     * binomial law with the same moments, or of a scaled Poisson law where the variance is below the mean.
     */
    public double chanceOfAsMany() {
        if (observed <= mean || Math.sqrt(variance()) <= NO_SPREAD * mean) {
            return 1;
        }
        double dispersion = variance() / mean;
        double chance = dispersion > 1 + NO_SPREAD
                ? Beta.regularizedBeta(1 - 1 / dispersion, observed, mean / (dispersion - 1))
                : Gamma.regularizedGammaP((observed - 0.5) / dispersion + 0.5, mean / dispersion);
        return Math.max(Double.MIN_NORMAL, chance);
    }

    /** The skew makes the lower tail thinner than a normal one. */
    public double chanceOfAsFew() {
        return Math.sqrt(variance()) <= NO_SPREAD * mean
                ? 1
                : normalTail((mean - observed - 0.5) / Math.sqrt(variance()));
    }

    /** The chance of at least so many standard deviations above the mean; never 0, and 1 for NaN. */
    public static double normalTail(double z) {
        return Double.isNaN(z) ? 1 : Math.max(Double.MIN_NORMAL, Erf.erfc(z / Math.sqrt(2)) / 2);
    }
}
