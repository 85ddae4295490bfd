package org.juxta.api.rule;

/**
 * How often a rule holds. An object rule counts the objects with its anchor's label, and an image rule counts images
 * or units. The measures are the usual ones of association rules.
 *
 * @param count those that meet the condition and the conclusion
 * @param covered those that meet the condition; at least 1
 * @param total all of them
 * @param expected the confidence that chance would give
 * @param base what lift, leverage and conviction compare the confidence with: the support of an image rule's conclusion
 */
public record Measures(long count, long covered, long total, double expected, double base) {
    public Measures {
        if (count < 0 || covered < Math.max(1, count) || total < covered || !(expected >= 0 && expected <= 1)) {
            throw new IllegalArgumentException(
                    count + " of " + covered + " of " + total + ", where " + expected + " is expected");
        }
    }

    /** Measures that compare the confidence with the expected, as those of an object rule do. */
    public Measures(long count, long covered, long total, double expected) {
        this(count, covered, total, expected, expected);
    }

    public double support() {
        return (double) count / total;
    }

    public double coverage() {
        return (double) covered / total;
    }

    public double confidence() {
        return (double) count / covered;
    }

    /** Infinite if chance never gives the conclusion. */
    public double lift() {
        return confidence() / base;
    }

    public double leverage() {
        return support() - coverage() * base;
    }

    /** Infinite if the rule has no exception. */
    public double conviction() {
        return (1 - base) / (1 - confidence());
    }
}
