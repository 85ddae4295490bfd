package org.juxta.miner.growth.arrangement;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * The occurrences of one spelling. Each is a row of the objects that could extend it, followed by a trailer that names
 * the scene. An entry holds an object, its tag (the extension that it makes) and the number of entries after it, so an
 * entry is itself an occurrence of that extension.
 */
final class Rows {
    final long[] entries;

    /** The places of entries, as a {@link RowIndex} has grouped them. */
    int[] places = {};

    // Its maker, and each spelling that is still to be grown from it, on whichever thread.
    private final AtomicInteger holders = new AtomicInteger(1);
    private int length;

    Rows(long[] entries, int length) {
        this.entries = entries;
        this.length = length;
    }

    static long entry(int tag, int following, int object) {
        return (long) tag << 32 | (long) following << 16 | object;
    }

    /** Trailers are negative, and entries are not. */
    static long trailer(int unit, int base) {
        return (long) ~unit << 32 | base;
    }

    static int tag(long entry) {
        return (int) (entry >> 32);
    }

    static int following(long entry) {
        return (int) entry >>> 16;
    }

    static int object(long entry) {
        return (char) entry;
    }

    static int unit(long trailer) {
        return ~(int) (trailer >> 32);
    }

    static int base(long trailer) {
        return (int) trailer;
    }

    int length() {
        return length;
    }

    /** Makes this as new. */
    void clear() {
        holders.set(1);
        length = 0;
    }

    void hold() {
        holders.incrementAndGet();
    }

    /** Returns whether no one needs these rows any more. */
    boolean release() {
        return holders.decrementAndGet() == 0;
    }

    void add(Row row) {
        int size = row.size;
        for (int at = 0; at < size; at++) {
            entries[length + at] = entry(row.tags[at], size - 1 - at, row.objects[at]);
        }
        entries[length + size] = row.trailer;
        length += size + 1;
    }
}
