package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** The support of some numbered things, counted along a sample. */
final class Supports {
    private long[] counts = {};

    /** One more than the unit in which each thing was last seen. */
    private int[] lastUnits = {};

    /** Counts a thing once for each unit. */
    void see(int thing, int unit) {
        lastUnits = IntArrays.grow(lastUnits, thing + 1);
        if (lastUnits[thing] != unit + 1) {
            lastUnits[thing] = unit + 1;
            add(thing);
        }
    }

    /** Counts a thing each time. */
    void add(int thing) {
        counts = LongArrays.grow(counts, thing + 1);
        counts[thing]++;
    }

    long of(int thing) {
        return thing < counts.length ? counts[thing] : 0;
    }
}
