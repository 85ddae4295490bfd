package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import java.util.Objects;

/** Makes the row of each occurrence of a spelling from the row in which it is an entry. Not thread-safe. */
final class RowMaker {
    private final short[] relations;
    private final int relationCount;
    // The new tag at {@code old tag * relationCount + relation to the occurrence's last object}, or -1 to drop.
    private int[] retags = {};

    RowMaker(Search search) {
        relations = search.scenes().relations;
        relationCount = search.relations().size();
    }

    /** Enters the tags of a member's extensions, or takes them out again. */
    void retag(Member member, boolean enter) {
        int slots = Math.multiplyExact(member.siblings(), relationCount);
        if (retags.length < slots) {
            retags = new int[slots + slots / 2];
            Arrays.fill(retags, -1);
        }
        for (Spelling extension : member.spelling().extensions) {
            int slot = Objects.requireNonNull(extension.sibling).tag * relationCount + extension.relation;
            retags[slot] = enter ? extension.tag : -1;
        }
    }

    /** The tag that an entry gets in the row of an occurrence whose relations start here, or -1 if it has no place there. */
    int tag(long entry, int relationsStart) {
        return retags[Rows.tag(entry) * relationCount + relations[relationsStart + Rows.object(entry)]];
    }

    /** Writes an occurrence's header and row just past the end of some rows, and returns the size of the row. */
    int draft(Occurrences run, int occurrence, Rows rows) {
        long[] source = run.entries();
        long[] target = rows.entries;
        int header = run.header(occurrence);
        int relationsStart = run.relationsStart(occurrence);
        int last = run.object(occurrence);
        int start = rows.length();
        target[start] = source[header];
        int size = 0;
        // The compiler unrolls a loop up to a bound, which costs more than it saves in one so short.
        for (int at = header + 1; Rows.object(source[at]) != last; at++) {
            int tag = tag(source[at], relationsStart);
            target[start + 1 + size] = Rows.entry(tag, size, Rows.object(source[at]));
            size += ~tag >>> 31;
        }
        return size;
    }
}
