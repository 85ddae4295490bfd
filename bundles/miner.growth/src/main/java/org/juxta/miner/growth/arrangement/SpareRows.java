package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/**
 * Rows that are no longer needed. They are warm in the cache, and spare the heap. Each thread keeps one of each order of
 * size, but large ones are shared, since the thread that lets go of them is seldom the next to need them.
 */
final class SpareRows {
    private static final int MOST_ORDERS_TOO_LARGE = 3;
    private static final int LARGE = 1 << 16;
    private static final int MOST_LARGE = 16;

    private final @Nullable Rows[] spares = new @Nullable Rows[Long.SIZE];
    private final Shared shared;

    /** The large rows of all threads of a search. Thread-safe. */
    static final class Shared {
        private final List<Rows> bySize = new ArrayList<>();

        private synchronized @Nullable Rows take(long capacity) {
            for (int at = 0; at < bySize.size(); at++) {
                int length = bySize.get(at).entries.length;
                if (length >= capacity) {
                    return length >> MOST_ORDERS_TOO_LARGE <= capacity ? bySize.remove(at) : null;
                }
            }
            return null;
        }

        private synchronized void give(Rows rows) {
            bySize.add(rows);
            bySize.sort(Comparator.comparingInt(spare -> spare.entries.length));
            if (bySize.size() > MOST_LARGE) {
                bySize.remove(0);
            }
        }
    }

    SpareRows(Shared shared) {
        this.shared = shared;
    }

    /** Empty rows with room for so many entries and headers. */
    Rows take(long capacity) {
        if (capacity > OrderedScenes.MOST_ENTRIES) {
            throw new InputException("a pattern has too many occurrences to grow further; lower --max-size");
        }
        Rows spare = capacity >= LARGE ? shared.take(capacity) : takeOwn(capacity);
        if (spare == null) {
            return new Rows(new long[(int) capacity], 0);
        }
        spare.clear();
        return spare;
    }

    private @Nullable Rows takeOwn(long capacity) {
        for (int order = order(capacity); order <= order(capacity) + MOST_ORDERS_TOO_LARGE; order++) {
            Rows spare = spares[order];
            if (spare != null && spare.entries.length >= capacity) {
                spares[order] = null;
                return spare;
            }
        }
        return null;
    }

    void give(Rows rows) {
        int order = order(rows.entries.length);
        Rows spare = spares[order];
        if (rows.entries.length >= LARGE) {
            shared.give(rows);
        } else if (spare == null || spare.entries.length < rows.entries.length) {
            spares[order] = rows;
        }
    }

    private static int order(long capacity) {
        return Long.SIZE - Long.numberOfLeadingZeros(capacity);
    }
}
