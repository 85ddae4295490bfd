package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The bags of one size, as a layer of a prefix tree. A bag is a bag of the layer before, its parent, with one more item
 * that is no lower than any other. The children of one parent stand together, in rising order.
 */
final class BagLevel {
    /** The layer of the empty bag. */
    static final BagLevel ROOT = new BagLevel(new int[] {0, 1}, new int[] {-1});

    private static final int SHORT_RUN = 8;

    private final int[] starts;
    private final int[] items;

    /** The children of parent p are the bags from {@code starts[p]} up to {@code starts[p + 1]}. */
    BagLevel(int[] starts, int[] items) {
        this.starts = starts;
        this.items = items;
    }

    int size() {
        return items.length;
    }

    /** The bag's last item. */
    int item(int bag) {
        return items[bag];
    }

    int start(int parent) {
        return starts[parent];
    }

    int end(int parent) {
        return starts[parent + 1];
    }

    /** The first of a run of siblings whose item is at least this one, or else the run's end. */
    int seek(int start, int end, int item) {
        if (end - start > SHORT_RUN && items[start] < item) {
            int found = Arrays.binarySearch(items, start, end, item);
            return found < 0 ? -found - 1 : found;
        }
        int at = start;
        while (at < end && items[at] < item) {
            at++;
        }
        return at;
    }

    /** The bag that adds an item to a parent, or -1. */
    int child(int parent, int item) {
        int at = seek(start(parent), end(parent), item);
        return at < end(parent) && items[at] == item ? at : -1;
    }

    /** The parent of each bag. */
    int[] parents() {
        int[] parents = new int[size()];
        for (int parent = 0; parent < starts.length - 1; parent++) {
            Arrays.fill(parents, start(parent), end(parent), parent);
        }
        return parents;
    }

    /** For each parent, whether a child passes a test. */
    boolean[] parentsOf(IntPredicate test) {
        boolean[] found = new boolean[starts.length - 1];
        for (int parent = 0; parent < found.length; parent++) {
            for (int bag = start(parent); bag < end(parent) && !found[parent]; bag++) {
                found[parent] = test.test(bag);
            }
        }
        return found;
    }

    /** The layer of the bags that pass a test. */
    BagLevel where(IntPredicate test) {
        int[] keptStarts = new int[starts.length];
        IntArrayList kept = new IntArrayList();
        for (int parent = 0; parent < starts.length - 1; parent++) {
            for (int bag = start(parent); bag < end(parent); bag++) {
                if (test.test(bag)) {
                    kept.add(items[bag]);
                }
            }
            keptStarts[parent + 1] = kept.size();
        }
        return new BagLevel(keptStarts, kept.toIntArray());
    }
}
