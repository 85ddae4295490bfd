package org.juxta.miner.growth.arrangement;

/**
 * Where the occurrences of each extension stand in some rows. It lists only those that may lead to a new pattern: the
 * extension is wanted, and a pair of objects could be added. Immutable.
 */
final class RowIndex {
    private final int[] counts;
    private final int[] ends;
    private final long[] room;
    private final double[] work;

    /**
     * @param wanted by tag plus one, 1 for the extensions to list and 0 for the others
     * @param ways the work that an entry promises, by the size of its row
     * @param scratch at least as long as the rows
     */
    RowIndex(Rows rows, int[] wanted, double[] ways, int[] scratch) {
        counts = new int[wanted.length - 1];
        ends = new int[counts.length];
        room = new long[counts.length];
        work = new double[counts.length];
        int total = pick(rows.entries, rows.length(), wanted, scratch);
        measure(rows.entries, scratch, total, ways);
        for (int tag = 1; tag < counts.length; tag++) {
            ends[tag] = ends[tag - 1] + counts[tag - 1];
        }
        if (rows.places.length < total) {
            rows.places = new int[total + total / 8];
        }
        place(rows.entries, scratch, total, rows.places);
    }

    /** Lists the places that are wanted, without a branch that would be hard to predict. */
    private static int pick(long[] entries, int length, int[] wanted, int[] picked) {
        int count = 0;
        for (int at = 0; at < length; at++) {
            int tag = Rows.tag(entries[at]);
            picked[count] = at;
            count += wanted[(tag | ((tag | (Rows.before(entries[at]) - 2)) >> 31)) + 1];
        }
        return count;
    }

    private void measure(long[] entries, int[] picked, int count, double[] ways) {
        for (int at = 0; at < count; at++) {
            long entry = entries[picked[at]];
            int tag = Rows.tag(entry);
            counts[tag]++;
            room[tag] += Rows.before(entry) + 1;
            work[tag] += ways[Rows.before(entry)];
        }
    }

    private void place(long[] entries, int[] picked, int count, int[] places) {
        for (int at = 0; at < count; at++) {
            places[ends[Rows.tag(entries[picked[at]])]++] = picked[at];
        }
    }

    /** Where a tag's entries start in {@link Rows#places}. */
    int start(int tag) {
        return ends[tag] - counts[tag];
    }

    int end(int tag) {
        return ends[tag];
    }

    /** The most entries and headers that the rows of this tag's extension can have. */
    long room(int tag) {
        return room[tag];
    }

    double work(int tag) {
        return work[tag];
    }
}
