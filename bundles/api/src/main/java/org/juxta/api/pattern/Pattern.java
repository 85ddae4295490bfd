package org.juxta.api.pattern;

import java.util.List;
import java.util.OptionalInt;

/**
 * A frequent arrangement or bag.
 *
 * @param text the pattern as a query
 * @param labels one for each object of an arrangement; for a bag, its labels and its items {@code a REL b}
 * @param relations of an arrangement's pairs, row by row: (1,2), (1,3) … (2,3) …; empty for bags
 * @param descriptors its clauses {@code key=value}
 * @param count under participation, the objects that can take the weakest position
 * @param support the count as a share
 * @param level the concept level at which it was found, where several were searched
 */
public record Pattern(
        String text,
        List<String> labels,
        List<String> relations,
        List<String> descriptors,
        long count,
        double support,
        OptionalInt level) {
    public Pattern {
        labels = List.copyOf(labels);
        relations = List.copyOf(relations);
        descriptors = List.copyOf(descriptors);
    }

    @Override
    public String toString() {
        return text;
    }
}
