package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The ways to add an object to one arrangement. Each has a key, which is the new label followed by the column of
 * relations to the new object, and the number of the candidate that it makes. Where labels repeat, several extensions,
 * of one arrangement or of several, make the same candidate.
 */
final class Extensions {
    static final Extensions NONE = new Extensions(1, new IntArrayList());

    private final int width;
    private final int[] rows;
    // Open addressing: one more than an extension's number, and 0 where the place is free.
    private final int[] table;
    private final List<Link> links = new ArrayList<>();

    /** Takes rows of a key of this width and a candidate. */
    private Extensions(int width, IntArrayList rows) {
        this.width = width;
        this.rows = rows.toIntArray();
        table = new int[HashCommon.arraySize(size(), 0.5f)];
        for (int extension = 0; extension < size(); extension++) {
            int place = hash(this.rows, extension * (width + 1));
            while (table[place] != 0) {
                place = (place + 1) & (table.length - 1);
            }
            table[place] = extension + 1;
        }
    }

    /** The extensions of an arrangement of a size, from rows of a label, a column and a candidate. */
    static Extensions of(int size, IntArrayList rows) {
        return rows.isEmpty() ? NONE : new Extensions(size + 1, rows);
    }

    int size() {
        return rows.length / (width + 1);
    }

    int label(int extension) {
        return rows[extension * (width + 1)];
    }

    void copyColumn(int extension, int[] target, int at) {
        System.arraycopy(rows, extension * (width + 1) + 1, target, at, width - 1);
    }

    int candidate(int extension) {
        return rows[extension * (width + 1) + width];
    }

    Link link(int extension) {
        return links.get(extension);
    }

    /** Says where the next extension leads, once all that are left are frequent. */
    void addLink(Link link) {
        links.add(link);
    }

    /** The extension with this key, or -1. */
    int find(int[] key) {
        for (int place = hash(key, 0); table[place] != 0; place = (place + 1) & (table.length - 1)) {
            int start = (table[place] - 1) * (width + 1);
            int same = 0;
            while (same < width && rows[start + same] == key[same]) {
                same++;
            }
            if (same == width) {
                return table[place] - 1;
            }
        }
        return -1;
    }

    /** The extensions whose candidates pass a test. */
    Extensions where(IntPredicate candidateTest) {
        IntArrayList kept = new IntArrayList();
        for (int extension = 0; extension < size(); extension++) {
            if (candidateTest.test(candidate(extension))) {
                kept.addElements(kept.size(), rows, extension * (width + 1), width + 1);
            }
        }
        return of(width - 1, kept);
    }

    private int hash(int[] keys, int start) {
        int hash = 0;
        for (int at = start; at < start + width; at++) {
            hash = hash * 257 + keys[at];
        }
        return HashCommon.mix(hash) & (table.length - 1);
    }
}
