package org.juxta.miner.growth.bag;

import java.util.Arrays;

/** Finds the frequent places in some rows of a {@link SparseTable}. Not thread-safe. */
final class PlaceCounts {
    /** Up to so many places for each row, sweeping all counts is faster than reading the rows again. */
    private static final int PLACES_SWEPT_PER_ROW = 256;

    private static final int ROWS_PER_RUN = 128;

    private final int[] firstCells = new int[ROWS_PER_RUN];
    private final int[] counts;
    private final long[] frequent;
    private final int[] places;
    private final int[] supports;
    private int size;

    PlaceCounts(int mostPlaces) {
        counts = new int[mostPlaces];
        frequent = new long[mostPlaces / Long.SIZE + 1];
        places = new int[mostPlaces + 1];
        supports = new int[mostPlaces];
    }

    /** Counts the cells from each of some starts up to the next gap. They are places below {@code placeCount}. */
    void count(int[] cells, int[] starts, int from, int to, int placeCount, int minCount) {
        int reached = 0;
        for (int run = from; run < to; run += ROWS_PER_RUN) {
            reached = countRun(cells, starts, run, Math.min(to, run + ROWS_PER_RUN), minCount, reached);
        }
        for (int at = 0; at < reached; at++) {
            frequent[places[at] >> 6] |= 1L << places[at];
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

    /** Appends to the places each that reaches the count, and returns their number. */
    private int countRun(int[] cells, int[] starts, int from, int to, int minCount, int reachedBefore) {
        // Rows lie far apart. In a loop of their own, the processor waits for many at once.
        for (int row = from; row < to; row++) {
            firstCells[row - from] = cells[starts[row]];
        }
        int reached = reachedBefore;
        for (int row = from; row < to; row++) {
            for (int cell = starts[row], place = firstCells[row - from]; place >= 0; place = cells[++cell]) {
                places[reached] = place;
                reached += ((++counts[place] ^ minCount) - 1) >>> 31;
            }
        }
        return reached;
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
