package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import java.util.List;

/**
 * The occurrences of one spelling. Each is a row of the objects that could extend it, followed by a trailer that names
 * the scene. An entry holds an object, its tag (the extension that it makes) and the number of entries after it, so an
 * entry is itself an occurrence of that extension.
 */
final class Rows {
    /** The steepest growth of work with the length of a row that an estimate assumes. */
    private static final int DEEPEST_ESTIMATE = 4;

    long[] entries;

    /** The places of the entries that are worth growing, grouped by tag. */
    int[] places = {};

    private int length;
    private int tagCount;
    private int[] ends = {};
    private long[] room = {};

    /** Rows that fill an array. */
    Rows(long[] entries) {
        this.entries = entries;
        length = entries.length;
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

    /** Empties this, and makes room for so many entries and trailers. */
    void clear(long capacity) {
        if (entries.length < capacity) {
            entries = new long[(int) Math.min(capacity + capacity / 8, Integer.MAX_VALUE - 8)];
        }
        length = 0;
    }

    void add(Row row) {
        int size = row.size;
        for (int at = 0; at < size; at++) {
            entries[length + at] = entry(row.tags[at], size - 1 - at, row.objects[at]);
        }
        entries[length + size] = row.trailer;
        length += size + 1;
    }

    /** Finds the entries of the extensions that have extensions of their own, where a pair of objects follows. */
    void index(List<Spelling> extensions) {
        tagCount = extensions.size();
        if (ends.length < tagCount) {
            ends = new int[2 * tagCount];
            room = new long[2 * tagCount];
        }
        Arrays.fill(ends, 0, tagCount, 0);
        Arrays.fill(room, 0, tagCount, 0);
        measure();
        int total = 0;
        for (int tag = 0; tag < tagCount; tag++) {
            int count = ends[tag];
            boolean wanted = !extensions.get(tag).extensions.isEmpty();
            ends[tag] = wanted ? total : ~total;
            total += wanted ? count : 0;
        }
        if (places.length < total) {
            places = new int[total + total / 8];
        }
        place();
    }

    private void measure() {
        for (int at = 0; at < length; at++) {
            long entry = entries[at];
            if (entry >= 0 && following(entry) >= 2) {
                ends[tag(entry)]++;
                room[tag(entry)] += following(entry) + 1;
            }
        }
    }

    private void place() {
        for (int at = 0; at < length; at++) {
            long entry = entries[at];
            if (entry >= 0 && following(entry) >= 2 && ends[tag(entry)] >= 0) {
                places[ends[tag(entry)]++] = at;
            }
        }
    }

    int tagCount() {
        return tagCount;
    }

    /** Where a tag's entries start in {@link #places}. */
    int start(int tag) {
        return tag == 0 ? 0 : end(tag - 1);
    }

    int end(int tag) {
        return ends[tag] < 0 ? ~ends[tag] : ends[tag];
    }

    /** The most entries and trailers that the rows of this tag's extension can have. */
    long room(int tag) {
        return room[tag];
    }

    /** For each tag, roughly the number of ways to add so many more objects to its extension. */
    double[] work(int moreObjects) {
        int depth = Math.min(moreObjects, DEEPEST_ESTIMATE);
        double[] work = new double[tagCount];
        double[] ways = {};
        for (int at = 0; at < length; at++) {
            long entry = entries[at];
            if (entry >= 0) {
                if (following(entry) >= ways.length) {
                    ways = new double[2 * following(entry) + 1];
                    Arrays.setAll(ways, following -> subsets(following, depth));
                }
                work[tag(entry)] += ways[following(entry)];
            }
        }
        return work;
    }

    private static double subsets(int objects, int largest) {
        double sum = 0;
        double ofSize = 1;
        for (int size = 1; size <= Math.min(largest, objects); size++) {
            ofSize = ofSize * (objects - size + 1) / size;
            sum += ofSize;
        }
        return sum;
    }
}
