package org.juxta.miner.growth.bag;

import java.util.Arrays;

/** Finds the frequent places in some rows of a {@link SparseTable}. Not thread-safe. */
final class PlaceCounts {
    /** Up to so many places for each row, sweeping all counts is faster than reading the rows again. */
    private static final int PLACES_SWEPT_PER_ROW = 256;

    private final int[] counts;
    private final long[] frequent;
    private final int[] places;
    private final int[] supports;
    private int size;

    PlaceCounts(int mostPlaces) {
        counts = new int[mostPlaces];
        frequent = new long[mostPlaces / Long.SIZE + 1];
        places = new int[mostPlaces];
        supports = new int[mostPlaces];
    }

    /** Counts the cells from each of some starts up to the next gap. They are places below {@code placeCount}. */
    void count(int[] cells, int[] starts, int from, int to, int placeCount, int minCount) {
        for (int row = from; row < to; row++) {
            for (int cell = starts[row]; cells[cell] >= 0; cell++) {
                int place = cells[cell];
                frequent[place >> 6] |= (long) ((minCount - 1 - ++counts[place]) >>> 31) << place;
            }
        }
        list(placeCount);
        if (placeCount < PLACES_SWEPT_PER_ROW * (long) (to - from)) {
            Arrays.fill(counts, 0, placeCount, 0);
            return;
        }
        for (int row = from; row < to; row++) {
            for (int cell = starts[row]; cells[cell] >= 0; cell++) {
                counts[cells[cell]] = 0;
            }
        }
    }

    private void list(int placeCount) {
        size = 0;
        for (int word = 0; word <= placeCount >> 6; word++) {
            for (long bits = frequent[word]; bits != 0; bits &= bits - 1) {
                int place = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                places[size] = place;
                supports[size++] = counts[place];
            }
            frequent[word] = 0;
        }
    }

    /** The number of frequent places. They are listed in rising order. */
    int size() {
        return size;
    }

    int place(int at) {
        return places[at];
    }

    int support(int at) {
        return supports[at];
    }
}
