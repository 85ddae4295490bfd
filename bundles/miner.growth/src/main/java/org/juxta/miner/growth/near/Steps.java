package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Where steps lead, by their keys. Small keys, as labels without relations give, need no hashing. */
final class Steps {
    static final int UNKNOWN = Candidates.NONE - 1;

    private static final int SMALL_KEYS = 1 << 18;

    // Both hold the distance from UNKNOWN, so that a missing entry means that.
    private final Long2IntOpenHashMap large = new Long2IntOpenHashMap(16, 0.5f);
    private int[] small = {};

    int get(long key) {
        return UNKNOWN + (key < SMALL_KEYS && key < small.length ? small[(int) key] : large.get(key));
    }

    void put(long key, int step) {
        if (key < SMALL_KEYS) {
            small = IntArrays.grow(small, (int) key + 1);
            small[(int) key] = step - UNKNOWN;
        } else {
            large.put(key, step - UNKNOWN);
        }
    }
}
