package org.juxta.api.retrieval;

import java.util.OptionalInt;
import org.juxta.api.pipeline.Choice;

/**
 * How to index. An index that exists supplies what is left out, and refuses what differs.
 *
 * @param descriptor its arguments may include {@code bands} and {@code skip-bad}
 * @param window the side of the squares that images are cut into, or 0 to take them whole; by default only large
 *     georeferenced images are cut
 * @param stride the step from one window to the next; by default their side
 * @param rebuild whether to start again, whatever the index holds
 */
public record IndexRequest(Choice descriptor, OptionalInt window, OptionalInt stride, boolean rebuild) {
    public static IndexRequest of(Choice descriptor) {
        return new IndexRequest(descriptor, OptionalInt.empty(), OptionalInt.empty(), false);
    }
}
