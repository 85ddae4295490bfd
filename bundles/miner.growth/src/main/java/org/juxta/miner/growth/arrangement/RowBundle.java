package org.juxta.miner.growth.arrangement;

import org.juxta.api.Job;

/**
 * Counts the pairs of up to 64 rows of one scene at once, which pays in crowded scenes. A <em>strand</em> is an object
 * with a tag, and has one bit for each row in which the object has that tag. Two strands are a pair if they share a bit.
 * Not thread-safe.
 */
final class RowBundle {
    static final int MOST_ROWS = Long.SIZE;
    static final int FEWEST_ROWS = 7;

    private static final int MOST_CELLS = 1 << 20;

    // Measured, in units of one pair of a single row.
    private static final long FIXED_COST = 60;
    private static final long COST_PER_OBJECT_SQUARED = 3;

    private final short[] relations;
    private final int relationCount;
    private final RowMaker maker;
    private final PairCounter pairs;
    private final Job job;
    private int tagCount;
    // The rows by object and tag. Each object has one more cell, first, for the tag -1.
    private long[] cells = {};
    private int[] objects = {};
    private int[] tags = {};
    private long[] bits = {};
    // By tag and relation, the rows in which such an object follows the present one.
    private long[] followers = {};
    private int[] metFollowers = {};

    RowBundle(Search search, RowMaker maker, PairCounter pairs) {
        relations = search.scenes().relations;
        relationCount = search.relations().size();
        job = search.job();
        this.maker = maker;
        this.pairs = pairs;
    }

    void start(int tags) {
        tagCount = tags;
    }

    /** Whether the rows of some occurrences in one scene are counted faster together than one by one. */
    boolean isFaster(Occurrences run, int from, int to) {
        int objectBound = run.objectBound(from, to);
        long cellCount = (tagCount + 1L) * objectBound;
        long cost = FIXED_COST + COST_PER_OBJECT_SQUARED * objectBound * objectBound + cellCount / 2;
        return cellCount <= MOST_CELLS && run.pairCount(from, to) >= cost;
    }

    void count(Occurrences run, int from, int to) {
        int objectBound = run.objectBound(from, to);
        reserve(objectBound);
        long first = run.entries()[run.header(from)];
        for (int at = from; at < to; at++) {
            weave(run, at, 1L << (at - from));
        }
        int strands = gatherStrands(objectBound);
        for (int start = 0, end = 0; start < strands; start = end) {
            while (end < strands && objects[end] == objects[start]) {
                end++;
            }
            job.check();
            int met = gatherFollowers(start, Rows.base(first) + OrderedScenes.rowStart(objects[start]));
            for (int strand = start; strand < end; strand++) {
                pairs.count(tags[strand], bits[strand], followers, metFollowers, met, Rows.unit(first));
            }
            for (int at = 0; at < met; at++) {
                followers[metFollowers[at]] = 0;
            }
        }
    }

    private void weave(Occurrences run, int occurrence, long row) {
        long[] entries = run.entries();
        int start = run.relationsStart(occurrence);
        int first = run.header(occurrence) + 1;
        int end = first + run.rowSize(occurrence);
        int width = tagCount + 1;
        for (int at = first; at < end; at++) {
            long entry = entries[at];
            cells[Rows.object(entry) * width + maker.tag(entry, start) + 1] |= row;
        }
    }

    /** Lists the strands by rising object, and empties the cells. */
    private int gatherStrands(int objectBound) {
        int strands = 0;
        int cell = 0;
        for (int object = 0; object < objectBound; object++) {
            cells[cell++] = 0;
            for (int tag = 0; tag < tagCount; tag++) {
                long rows = cells[cell];
                cells[cell++] = 0;
                objects[strands] = object;
                tags[strands] = tag;
                bits[strands] = rows;
                strands += (int) ((rows | -rows) >>> 63);
            }
        }
        return strands;
    }

    private int gatherFollowers(int strands, int rowStart) {
        int met = 0;
        for (int strand = 0; strand < strands; strand++) {
            int follower = tags[strand] * relationCount + relations[rowStart + objects[strand]];
            long rows = followers[follower];
            followers[follower] = rows | bits[strand];
            metFollowers[met] = follower;
            met += (int) (~(rows | -rows) >>> 63);
        }
        return met;
    }

    private void reserve(int objectBound) {
        int cellCount = (tagCount + 1) * objectBound;
        if (cells.length < cellCount) {
            cells = new long[2 * cellCount];
            objects = new int[cells.length];
            tags = new int[cells.length];
            bits = new long[cells.length];
        }
        if (followers.length < tagCount * relationCount) {
            followers = new long[2 * tagCount * relationCount];
            metFollowers = new int[followers.length + 1];
        }
    }
}
