package org.juxta.miner.growth.arrangement;

import java.util.List;

/**
 * Where the occurrences of each extension stand in some rows. It lists only those that may lead to a new pattern: the
 * extension has extensions of its own, and a pair of objects follows. Immutable.
 */
final class RowIndex {
    // All are by tag plus one. The first takes what is not listed, which spares branches that are hard to predict.
    private final int[] counts;
    private final int[] ends;
    private final long[] room;
    private final double[] work;

    /** {@code ways} gives the work that an entry promises by the number of entries that follow it. */
    RowIndex(Rows rows, List<Spelling> extensions, double[] ways) {
        counts = new int[extensions.size() + 1];
        ends = new int[counts.length];
        room = new long[counts.length];
        work = new double[counts.length];
        measure(rows, ways);
        int[] steps = new int[counts.length];
        int total = 1;
        for (int slot = 1; slot < counts.length; slot++) {
            steps[slot] = extensions.get(slot - 1).extensions.isEmpty() ? 0 : 1;
            counts[slot] *= steps[slot];
            ends[slot] = total * steps[slot];
            total += counts[slot];
        }
        if (rows.places.length < total) {
            rows.places = new int[total + total / 8];
        }
        place(rows, steps);
    }

    private void measure(Rows rows, double[] ways) {
        for (int at = 0; at < rows.length(); at++) {
            long entry = rows.entries[at];
            int slot = slot(entry);
            int following = Rows.following(entry) & ~(int) (entry >> 63);
            counts[slot]++;
            room[slot] += following + 1;
            work[slot] += ways[following];
        }
    }

    private void place(Rows rows, int[] steps) {
        for (int at = 0; at < rows.length(); at++) {
            int slot = slot(rows.entries[at]);
            rows.places[ends[slot]] = at;
            ends[slot] += steps[slot];
        }
    }

    private static int slot(long entry) {
        return (Rows.tag(entry) | ((Rows.tag(entry) | (Rows.following(entry) - 2)) >> 31)) + 1;
    }

    /** Where a tag's entries start in {@link Rows#places}. */
    int start(int tag) {
        return end(tag) - counts[tag + 1];
    }

    int end(int tag) {
        return ends[tag + 1];
    }

    /** The most entries and trailers that the rows of this tag's extension can have. */
    long room(int tag) {
        return room[tag + 1];
    }

    double work(int tag) {
        return work[tag + 1];
    }
}
