package org.juxta.api;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Runs of neighbouring items, such as scenes, that are of about one weight. Immutable. */
public final class Batches {
    private final int[] bounds;

    /** Cuts the items 0 to {@code count - 1}. An item that is heavier than a batch may be has one of its own. */
    public Batches(int count, IntToLongFunction weights, long heaviest) {
        IntStream.Builder cuts = IntStream.builder();
        long load = 0;
        for (int item = 0; item < count; item++) {
            long weight = weights.applyAsLong(item);
            if (item == 0 || load + weight > heaviest) {
                cuts.add(item);
                load = 0;
            }
            load += weight;
        }
        bounds = cuts.add(count).build().toArray();
    }

    public int count() {
        return bounds.length - 1;
    }

    /** A batch's first item. */
    public int start(int batch) {
        return bounds[batch];
    }

    /** The item after a batch's last. */
    public int end(int batch) {
        return bounds[batch + 1];
    }
}
