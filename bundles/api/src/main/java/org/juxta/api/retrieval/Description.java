package org.juxta.api.retrieval;

import java.util.List;

/**
 * What a descriptor says of one image, before anything is learned from a collection.
 *
 * @param entries those that are not 0, in rising order
 */
public record Description(String image, List<Entry> entries) {
    public Description {
        entries = List.copyOf(entries);
    }

    /** A place in the vector, counted from 0, what it stands for, and its value. */
    public record Entry(int index, String rule, float value) {}
}
