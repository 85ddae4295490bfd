package org.juxta.api.query;

import java.util.List;

/**
 * Where a rule can be seen to hold and to fail.
 *
 * @param examples each has one object for each of the query's that must be there, in their order
 * @param exceptions for an object rule the anchor, followed by the objects that it wrongly lies so to if the rule is
 *     about avoidance, and else by the nearest object for each companion; for an image rule the objects of its left side
 */
public record Cases(Query query, List<Match> examples, List<Match> exceptions) {
    public Cases {
        examples = List.copyOf(examples);
        exceptions = List.copyOf(exceptions);
    }
}
