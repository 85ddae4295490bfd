package org.juxta.api.mine;

import java.util.Arrays;

/** One multiset of items per scene. Items are numbers below {@link #itemCount}. Immutable once built. */
public final class Transactions {
    private int[] starts = new int[16];
    private int[] items = new int[16];
    private int[] times = new int[16];
    private int size;
    private int itemCount;

    private Transactions() {}

    /** Gathers transactions in the order of their scenes. Not thread-safe. */
    public static final class Builder {
        private Transactions made = new Transactions();

        /** Adds a transaction: the first {@code length} of these items, with repeats, which are sorted in place. */
        public Builder add(int[] bag, int length) {
            made.append(bag, length);
            return this;
        }

        public Transactions build() {
            Transactions built = made;
            made = new Transactions();
            return built;
        }
    }

    private void append(int[] bag, int length) {
        int end = starts[size];
        if (size + 2 > starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        if (end + length > items.length) {
            items = Arrays.copyOf(items, Math.max(end + length, 2 * items.length));
            times = Arrays.copyOf(times, items.length);
        }
        Arrays.sort(bag, 0, length);
        for (int i = 0; i < length; i++) {
            if (i == 0 || bag[i] != bag[i - 1]) {
                items[end++] = bag[i];
                itemCount = Math.max(itemCount, bag[i] + 1);
            }
            times[end - 1]++;
        }
        starts[++size] = end;
    }

    /** The number of transactions. */
    public int size() {
        return size;
    }

    /** One more than the highest item. */
    public int itemCount() {
        return itemCount;
    }

    /** A scene's first entry. Its entries run up to {@link #end}, one for each different item, in rising order. */
    public int start(int scene) {
        return starts[scene];
    }

    public int end(int scene) {
        return starts[scene + 1];
    }

    public int item(int entry) {
        return items[entry];
    }

    /** How often the scene has the entry's item. */
    public int times(int entry) {
        return times[entry];
    }
}
