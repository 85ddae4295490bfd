package org.juxta.query;

/**
 * How many objects of a partner's label there are in the images of an anchor's.
 *
 * @param images those with the anchor
 * @param lacking those of them without a partner
 * @param single those with exactly one
 * @param mean the number of partners in an image that has any
 * @param variance of that number
 * @param lackingAnywhere the share of all images with objects that have no partner
 */
record Presence(int images, int lacking, int single, double mean, double variance, double lackingAnywhere) {
    /** Things are often rightly seen without their partners, so this takes a stronger rule than placement does. */
    private static final double MOST_LACKING = 0.05;

    private static final double TIMES_RARER = 5;

    /** Chance gives a fifth of so many, or fewer, less than once in a thousand times. */
    private static final double LEAST_EXPECTED = 12;

    private static final double MOST_EXPLAINED = 0.05;

    /** Whether an image without the partner is suspect. That it is rare is not enough: some streets are just empty. */
    boolean isConvention() {
        return lacking <= MOST_LACKING * images && (beatsChance() || noneIsAnOutlier());
    }

    /** The partner is missed far less often than elsewhere, or than if its objects were dealt to images at random. */
    private boolean beatsChance() {
        double expected = images * Math.max(lackingAnywhere, Math.exp(-mean));
        return expected >= Math.max(LEAST_EXPECTED, TIMES_RARER * lacking);
    }

    /** The partners come in numbers that do not trail off to none, so an image without any was likely passed over. */
    private boolean noneIsAnOutlier() {
        return images * chanceOfNone() <= MOST_EXPLAINED * Math.max(1, lacking)
                && (lacking == 0 || 2 * single <= lacking);
    }

    /** Under the negative binomial law with this mean and variance, or Poisson's where they vary less. */
    private double chanceOfNone() {
        double excess = variance / mean - 1;
        return Math.exp(excess > 0 ? -mean * Math.log1p(excess) / excess : -mean);
    }
}
