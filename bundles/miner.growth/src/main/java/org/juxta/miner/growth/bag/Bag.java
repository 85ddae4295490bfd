package org.juxta.miner.growth.bag;

import java.util.Arrays;

/** Where the search stands: the columns that it picked, and those that turned out perfect. Not thread-safe. */
final class Bag {
    private final Columns columns;
    private final int maxSize;
    private int[] picked = new int[8];
    private int[] perfect = new int[8];
    private int pickedCount;
    private int perfectCount;
    private int size;

    Bag(Columns columns, int maxSize) {
        this.columns = columns;
        this.maxSize = maxSize;
    }

    Bag copy() {
        Bag copy = new Bag(columns, maxSize);
        copy.picked = picked.clone();
        copy.perfect = perfect.clone();
        copy.pickedCount = pickedCount;
        copy.perfectCount = perfectCount;
        copy.size = size;
        return copy;
    }

    /** Fixes the number of copies of an item. Its other columns are behind, or become perfect. */
    void pick(int column) {
        picked = pickedCount < picked.length ? picked : Arrays.copyOf(picked, 2 * pickedCount);
        picked[pickedCount++] = column;
        size += columns.copies(column);
    }

    void unpick() {
        size -= columns.copies(picked[--pickedCount]);
    }

    /** Forgets all but the first perfect columns. */
    void keepPerfect(int count) {
        perfectCount = count;
    }

    void addPerfect(int column) {
        perfect = perfectCount < perfect.length ? perfect : Arrays.copyOf(perfect, 2 * perfectCount);
        perfect[perfectCount++] = column;
    }

    /** The number of items that the picks ask for. */
    int size() {
        return size;
    }

    /** The number of items with all perfect ones. */
    int closureSize() {
        return pickedCount + perfectCount;
    }

    /** How many more items may be picked; negative if there are too many. */
    int room() {
        return maxSize - size;
    }

    int roomAfter(int column) {
        return room() - columns.copies(column);
    }

    int pickedCount() {
        return pickedCount;
    }

    int picked(int at) {
        return picked[at];
    }

    int perfectCount() {
        return perfectCount;
    }

    int perfect(int at) {
        return perfect[at];
    }
}
