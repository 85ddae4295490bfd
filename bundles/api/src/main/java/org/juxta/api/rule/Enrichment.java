package org.juxta.api.rule;

/**
 * How many pairs of objects lie as a rule says, against labels shuffled within each image.
 *
 * @param expected the exact mean over all shuffles
 * @param zScore by how many standard deviations of those shuffles the count lies above their mean
 */
public record Enrichment(long pairs, double expected, double zScore) {
    /** Unlike a rule's lift, it does not level off where nearly every anchor has a companion. */
    public double ratio() {
        return pairs / expected;
    }
}
