package org.juxta.rules.chance;

import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The lower tail of a sum of independent whole numbers, by Barndorff-Nielsen's saddlepoint formula with Daniels's
 * correction for a lattice. Unlike the normal approximation, it holds far out in the tail of skewed terms.
 */
final class Saddlepoint {
    private static final int MOST_ITERATIONS = 100;
    private static final double TOLERANCE = 1e-7;

    /** Nearer to the mean than this, in standard deviations, the formula divides one rounding error by another. */
    private static final double CENTRE = 0.05;

    private final double[] cumulative;
    private final int[] ends;
    private final int[] copies;
    private double mean;
    private double variance;
    private double logMass;

    /**
     * Takes over the arrays.
     *
     * @param cumulative for one term after the other, the chances that it is at most 0, 1, 2 … while they are below 1;
     *     none is 0
     * @param ends where each term's chances end
     * @param copies how many independent copies of each term the sum has
     */
    Saddlepoint(double[] cumulative, int[] ends, int[] copies) {
        this.cumulative = cumulative;
        this.ends = ends;
        this.copies = copies;
    }

    /** Never 0. It is 1 for a bound that is not clearly below the mean. */
    double chanceOfAtMost(long bound) {
        tilt(0, false);
        if (bound >= mean - CENTRE * Math.sqrt(variance)) {
            return 1;
        }
        double chance = bound == 0 ? chanceOfZero() : Math.max(approximate(bound), chanceOfZero());
        return Math.max(Double.MIN_NORMAL, chance);
    }

    private double chanceOfZero() {
        tilt(Double.POSITIVE_INFINITY, true);
        return Math.exp(logMass);
    }

    private double approximate(long bound) {
        double theta = solve(bound);
        tilt(theta, true);
        double logChernoff = theta * bound + logMass;
        double w = Math.sqrt(-2 * logChernoff);
        int span = span();
        double u = -Math.expm1(-theta * span) / span * Math.sqrt(variance);
        return Math.min(Math.exp(logChernoff), Erf.erfc((w + Math.log(u / w) / w) / Math.sqrt(2)) / 2);
    }

    /** The tilt that moves the mean to the bound: Newton's method on the mean's logarithm, kept within a bracket. */
    private double solve(long bound) {
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double theta = 0;
        for (int i = 0; i < MOST_ITERATIONS && Math.abs(mean - bound) > TOLERANCE * Math.sqrt(variance); i++) {
            if (mean > bound) {
                low = theta;
            } else {
                high = theta;
            }
            double next = Math.min(2 * theta + 2, theta + Math.log(mean / bound) * mean / variance);
            theta = next > low && next < high ? next : (low + Math.min(high, 2 * low + 2)) / 2;
            tilt(theta, false);
        }
        return theta;
    }

    /** Takes the moments of the sum with each value x weighted by exp(-theta x). */
    private void tilt(double theta, boolean withMass) {
        double damping = Math.exp(-theta);
        mean = 0;
        variance = 0;
        logMass = 0;
        int start = 0;
        for (int term = 0; term < ends.length; term++) {
            double mass = 1 - cumulative[ends[term] - 1];
            double first = 0;
            double second = 0;
            for (int at = ends[term] - 1; at >= start; at--) {
                second = damping * (second + 2 * first + mass);
                first = damping * (first + mass);
                mass = damping * mass + (cumulative[at] - (at > start ? cumulative[at - 1] : 0));
            }
            double centre = first / mass;
            mean += copies[term] * centre;
            variance += copies[term] * (second / mass - centre * centre);
            logMass += withMass ? copies[term] * Math.log(mass) : 0;
            start = ends[term];
        }
    }

    /** The greatest common divisor of the values that the terms can take. */
    private int span() {
        int span = 0;
        int start = 0;
        for (int term = 0; term < ends.length && span != 1; term++) {
            for (int at = start + 1; at <= ends[term]; at++) {
                if (at == ends[term] || cumulative[at] > cumulative[at - 1]) {
                    span = ArithmeticUtils.gcd(span, at - start);
                }
            }
            start = ends[term];
        }
        return span;
    }
}
