package org.juxta.api.query;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A query, pattern or rule as data.
 *
 * @param objects in the order of their first mention, those that must be there before the absent ones
 * @param clauses in their written order; all must hold
 * @param premises how many of the clauses stand left of {@code =>}; 0 where there is no arrow
 * @param bag whether it is in braces. Each clause is then an item with objects of its own, and two items may be met by
 *     the same objects of a scene
 */
public record Query(String text, List<Role> objects, List<Clause> clauses, int premises, boolean bag) {
    /** The most objects in a query. */
    public static final int MOST_OBJECTS = 500;

    /**
     * An object that a query speaks of.
     *
     * @param name as written before the colon, or else the label
     * @param absent whether it is the further object of a {@code not} clause, which must not exist
     */
    public record Role(String name, String label, boolean absent) {}

    public Query {
        objects = List.copyOf(objects);
        clauses = List.copyOf(clauses);
    }

    /** The number of objects that must be there. They are the first of {@link #objects}, and make up a match. */
    public int size() {
        return (int) objects.stream().filter(role -> !role.absent()).count();
    }

    /** Whether it is {@code LEFT => RIGHT}. */
    public boolean hasArrow() {
        return premises > 0;
    }

    /** Whether the left side of the arrow mentions an object. */
    public boolean isPremise(int object) {
        return IntStream.range(0, premises)
                .anyMatch(clause -> clauses.get(clause).objects().contains(object));
    }

    @Override
    public String toString() {
        return text;
    }
}
