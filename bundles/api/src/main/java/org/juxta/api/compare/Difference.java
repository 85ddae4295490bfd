package org.juxta.api.compare;

import java.util.List;
import java.util.Optional;
import org.juxta.api.relation.Radius;

/**
 * A pattern in which two groups differ.
 *
 * @param pattern in the notation of queries
 * @param labels one for each object; none for the abundance of all objects
 * @param radius within which its objects lie; an abundance has none, nor has a pattern about a region
 * @param sentence the contrast in words
 * @param measure what a unit's value is, in words that suit an axis: "objects per image"
 * @param groups all groups of the comparison, in its order, also those that are not contrasted
 * @param contrast the two groups that differ most surely, with the units that the test used
 * @param pAdjusted the lowest false discovery rate at which the difference is significant
 */
public record Difference(
        String pattern,
        Kind kind,
        List<String> labels,
        Optional<Radius> radius,
        String sentence,
        String measure,
        List<GroupValues> groups,
        Contrast contrast,
        double pValue,
        double pAdjusted) {
    /** What differs. */
    public enum Kind {
        /** How objects lie to each other, however many there are. */
        ARRANGEMENT,
        /** How many objects there are. */
        ABUNDANCE
    }

    /**
     * One group against another.
     *
     * @param effect log2 of the group's mean over the reference's: 1 is twice as much, -1 half
     * @param low the lower end of the effect's 95% interval
     */
    public record Contrast(GroupValues group, GroupValues reference, double effect, double low, double high) {}

    public Difference {
        labels = List.copyOf(labels);
        groups = List.copyOf(groups);
    }

    @Override
    public String toString() {
        return pattern;
    }
}
