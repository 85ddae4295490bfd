package org.juxta.rules.inquiry;

import org.juxta.api.rule.Measures;

/**
 * A rule that has been tested, and is not yet known to be significant.
 *
 * @param witnesses the independent units that meet its condition
 * @param pValue the chance of a count at least as high
 */
public record Candidate(Claim claim, Measures measures, int witnesses, double pValue) {
    /** The normal quantile of a 95% interval. */
    private static final double Z = 1.959963984540054;

    /** How far the confidence lies above the expected. */
    public double gain() {
        return measures.confidence() - measures.expected();
    }

    public double score() {
        return claim.score(this);
    }

    /** The lower end of Wilson's interval for a share, which need not be a whole number of the trials. */
    public static double wilsonLowerBound(double share, long trials) {
        double spread = Z * Z / trials;
        return (share + spread / 2 - Math.sqrt(spread * (share * (1 - share) + spread / 4))) / (1 + spread);
    }

    public Claim.Wording wording() {
        return claim.wording(this);
    }
}
