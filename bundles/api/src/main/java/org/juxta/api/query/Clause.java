package org.juxta.api.query;

import java.util.List;
import java.util.Optional;

/** One part of a query. It names objects by their places in {@link Query#objects}. */
public sealed interface Clause {
    /** Whether {@code not} stands before it. */
    boolean negated();

    /** The objects that it mentions. */
    default List<Integer> objects() {
        return List.of();
    }

    /** {@code car}: the object is there. */
    record Lone(boolean negated, int object) implements Clause {
        @Override
        public List<Integer> objects() {
            return List.of(object);
        }
    }

    /** {@code tie within person}. The relation is a term of the model, or several joined by {@code +}. */
    record Related(boolean negated, int a, String relation, int b) implements Clause {
        @Override
        public List<Integer> objects() {
            return List.of(a, b);
        }
    }

    /** {@code diagnosis=glioma}, or with a range of numbers that includes both its ends, {@code age=40..55}. */
    record Described(boolean negated, String key, String value, boolean isRange) implements Clause {}

    /** {@code lesion>=9}: the image has so many objects with the label. {@code *>=12} has no label, and counts all. */
    record AtLeast(boolean negated, Optional<String> label, int count) implements Clause {}
}
