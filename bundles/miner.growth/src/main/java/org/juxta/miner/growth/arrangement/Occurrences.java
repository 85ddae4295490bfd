package org.juxta.miner.growth.arrangement;

import java.util.Arrays;

/**
 * A run of a spelling's occurrences. They lie far apart in memory, so they are fetched in short loops without branches,
 * in which the processor waits for many at once. Not thread-safe.
 */
final class Occurrences {
    static final int CAPACITY = 512;

    // The place of each occurrence's entry in the high half, and the entry's low half.
    private final long[] heads = new long[CAPACITY];
    private final long[] unsorted = new long[CAPACITY];
    private final long[] headers = new long[CAPACITY];
    // Only written, to bring the relations of a small scene into the cache.
    private final int[] fetched = new int[CAPACITY];
    private final int[] objectStarts;
    private long[] entries = {};
    private int size;

    Occurrences(int mostObjects) {
        objectStarts = new int[mostObjects + 1];
    }

    void load(Rows source, int from, int to, short[] relations) {
        entries = source.entries;
        size = to - from;
        for (int at = 0; at < size; at++) {
            int place = source.places[from + at];
            heads[at] = (long) place << 32 | (int) entries[place];
        }
        for (int at = 0; at < size; at++) {
            headers[at] = entries[header(at)];
        }
        for (int at = 0; at < size; at++) {
            fetched[at] = relations[Rows.base(headers[at])] + relations[relationsStart(at) + object(at) - 1];
        }
    }

    int size() {
        return size;
    }

    /** The rows in which the occurrences are entries. */
    long[] entries() {
        return entries;
    }

    /** The occurrence's last object. */
    int object(int at) {
        return Rows.object(heads[at]);
    }

    /** The number of entries that could extend an occurrence. They follow its header. */
    int rowSize(int at) {
        return Rows.before(heads[at]);
    }

    /** The place of the header of the row in which an occurrence is an entry. */
    int header(int at) {
        return (int) (heads[at] >> 32) - rowSize(at) - 1;
    }

    /** Where the relations of an occurrence's last object start. */
    int relationsStart(int at) {
        return Rows.base(headers[at]) + OrderedScenes.rowStart(object(at));
    }

    /** The first occurrence from this one on that starts enough in one scene for a bundle, or else the size. */
    int nextCrowd(int from) {
        for (int at = from; at + RowBundle.FEWEST_ROWS <= size; at++) {
            if (headers[at] == headers[at + RowBundle.FEWEST_ROWS - 1]) {
                return at;
            }
        }
        return size;
    }

    /** The end of the occurrences that are in the same scene as this one. */
    int sceneEnd(int from) {
        int to = from + 1;
        while (to < size && headers[to] == headers[from]) {
            to++;
        }
        return to;
    }

    /** One more than the highest object that can follow any of these occurrences. */
    int objectBound(int from, int to) {
        int bound = 0;
        for (int at = from; at < to; at++) {
            bound = Math.max(bound, object(at));
        }
        return bound;
    }

    /** The most pairs that the rows of these occurrences can have. */
    long pairCount(int from, int to) {
        long count = 0;
        for (int at = from; at < to; at++) {
            count += OrderedScenes.rowStart(rowSize(at));
        }
        return count;
    }

    /** Sorts occurrences of one scene by their last objects, so that rows of like length stand together. */
    void sort(int from, int to) {
        int bound = objectBound(from, to);
        Arrays.fill(objectStarts, 0, bound + 2, 0);
        for (int at = from; at < to; at++) {
            objectStarts[object(at) + 1]++;
            unsorted[at] = heads[at];
        }
        for (int object = 0; object < bound; object++) {
            objectStarts[object + 1] += objectStarts[object];
        }
        for (int at = from; at < to; at++) {
            heads[from + objectStarts[Rows.object(unsorted[at])]++] = unsorted[at];
        }
    }
}
