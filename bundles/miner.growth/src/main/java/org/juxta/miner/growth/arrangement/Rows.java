package org.juxta.miner.growth.arrangement;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * The occurrences of one spelling. Each is a header that names the scene, and a row of the objects that could extend it,
 * rising. An entry holds an object, its tag (the extension that it makes) and the number of entries before it in the row.
 * So an entry is itself an occurrence of that extension, and those before it could extend that.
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

    static long entry(int tag, int before, int object) {
        return (long) tag << 32 | (long) before << 16 | object;
    }

    /** Headers are negative, and entries are not. */
    static long header(int unit, int base) {
        return (long) ~unit << 32 | base;
    }

    static int tag(long entry) {
        return (int) (entry >> 32);
    }

    static int before(long entry) {
        return (int) entry >>> 16;
    }

    static int object(long entry) {
        return (char) entry;
    }

    static int unit(long header) {
        return ~(int) (header >> 32);
    }

    static int base(long header) {
        return (int) header;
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

    /** Takes in the row that stands past the end if it has three entries: one to add, and a pair to count. */
    void keepIfLong(int size) {
        length += (size + 1) & ((2 - size) >> 31);
    }
}
