package org.juxta.miner.growth.arrangement;

import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/** Rows that are no longer needed, one of each order of size. They are warm in the cache, and spare the heap. */
final class SpareRows {
    private static final int MOST_ORDERS_TOO_LARGE = 3;

    private final @Nullable Rows[] spares = new @Nullable Rows[Long.SIZE];

    /** Empty rows with room for so many entries and headers. */
    Rows take(long capacity) {
        if (capacity > OrderedScenes.MOST_ENTRIES) {
            throw new InputException("a pattern has too many occurrences to grow further; lower --max-size");
        }
        for (int order = order(capacity); order <= order(capacity) + MOST_ORDERS_TOO_LARGE; order++) {
            Rows spare = spares[order];
            if (spare != null && spare.entries.length >= capacity) {
                spares[order] = null;
                spare.clear();
                return spare;
            }
        }
        return new Rows(new long[(int) capacity], 0);
    }

    void give(Rows rows) {
        int order = order(rows.entries.length);
        Rows spare = spares[order];
        if (spare == null || spare.entries.length < rows.entries.length) {
            spares[order] = rows;
        }
    }

    private static int order(long capacity) {
        return Long.SIZE - Long.numberOfLeadingZeros(capacity);
    }
}
