package org.juxta.miner.levelwise;

import java.util.ArrayList;
import java.util.List;

/** The frequent bags of all sizes so far. */
final class BagTree {
    private final List<BagLevel> levels = new ArrayList<>();
    private final List<int[]> parents = new ArrayList<>();

    BagTree() {
        add(BagLevel.ROOT);
    }

    void add(BagLevel level) {
        levels.add(level);
        parents.add(level.parents());
    }

    BagLevel level(int size) {
        return levels.get(size);
    }

    /** Writes the items of a bag, in rising order. */
    void spell(int size, int bag, int[] items) {
        int at = bag;
        for (int length = size; length > 0; length--) {
            items[length - 1] = level(length).item(at);
            at = parents.get(length)[at];
        }
    }

    /** The number of what is left of a frequent bag without the item at one place. */
    int without(int[] items, int place) {
        int bag = 0;
        for (int length = 1; length < items.length; length++) {
            bag = level(length).child(bag, items[length <= place ? length - 1 : length]);
        }
        return bag;
    }
}
