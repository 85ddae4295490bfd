package org.juxta.miner.growth.arrangement;

import java.util.List;

/**
 * Counts the units in which two tags stand in a row with some relation between their objects. The second tag and the
 * relation are a <em>follower</em>: {@code tag * relationCount + relation}. Not thread-safe.
 */
final class PairCounter {
    private static final int MOST_DENSE_SLOTS = 1 << 22;
    private static final int SHORT_ROW = 45;

    private final Search search;
    private final int relationCount;
    private final UnitCounts counts;
    private final KeyNumbers sparseSlots = new KeyNumbers();
    private final short[] relations;
    private long followerCount;
    private boolean dense;

    PairCounter(Search search) {
        this.search = search;
        relationCount = search.relations().size();
        relations = search.scenes().relations;
        counts = new UnitCounts(search.ties().matter());
    }

    void start(int tagCount) {
        followerCount = Math.multiplyExact(tagCount, relationCount);
        dense = tagCount * followerCount <= MOST_DENSE_SLOTS;
        if (dense) {
            counts.reserve((int) (tagCount * followerCount));
        }
    }

    /** Counts the pairs in the row of this size whose header is at this place. */
    void count(long[] entries, int header, int size) {
        if (size <= SHORT_ROW) {
            queue(entries, header, 1, size);
            return;
        }
        for (int first = 1; first < size; first++) {
            search.job().check();
            queue(entries, header, first, first + 1);
        }
    }

    /** Pairs some entries of a row with all that stand before them. */
    private void queue(long[] entries, int header, int from, int to) {
        int base = Rows.base(entries[header]);
        long stamp = UnitCounts.stamp(Rows.unit(entries[header]));
        int end = counts.enqueue(OrderedScenes.rowStart(to) - OrderedScenes.rowStart(from));
        long[] queue = counts.queue();
        for (int first = header + 1 + from; first <= header + to; first++) {
            int start = base + OrderedScenes.rowStart(Rows.object(entries[first]));
            long key = Rows.tag(entries[first]) * followerCount;
            for (int second = first - 1; entries[second] >= 0; second--) {
                int relation = relations[start + Rows.object(entries[second])];
                queue[end++] = stamp | slot(key + (Rows.tag(entries[second]) * relationCount + relation));
            }
        }
    }

    /** Counts a tag with the listed followers that share one of its rows. */
    void count(int firstTag, long rows, long[] rowsByFollower, int[] listed, int listedCount, int unit) {
        long stamp = UnitCounts.stamp(unit);
        long firstKey = firstTag * followerCount;
        boolean any = false;
        for (int at = 0; at < listedCount; at++) {
            int follower = listed[at];
            // In a crowd nearly all pairs are already counted, so one test for both is easy to predict.
            long awaited = dense ? counts.awaits((int) firstKey + follower, stamp) : -1;
            if ((rowsByFollower[follower] & rows & awaited) != 0) {
                int to = counts.enqueue(1);
                counts.queue()[to] = stamp | slot(firstKey + follower);
                any = true;
            }
        }
        if (any) {
            counts.flush();
        }
    }

    /** Adds the spellings that reach a count, or may with their synonyms, and forgets the counts. */
    void finish(List<Spelling> tags, int minCount, List<Spelling> found) {
        counts.drain(
                search.ties().matter() ? 1 : minCount,
                (slot, count) -> offer(dense ? slot : sparseSlots.key(slot), count, minCount, tags, found));
        sparseSlots.clear();
    }

    private int[] offer(long key, int count, int minCount, List<Spelling> tags, List<Spelling> found) {
        int follower = (int) (key % followerCount);
        int relation = follower % relationCount;
        Spelling first = tags.get((int) (key / followerCount));
        Spelling second = tags.get(follower / relationCount);
        boolean ambiguous =
                first.ambiguous || (first.label == second.label && search.ties().isOpen(relation));
        if (search.relations().isExcluded(relation) || (!ambiguous && count < minCount)) {
            return Spelling.NO_UNITS;
        }
        Spelling spelling = new Spelling(first, second, relation, ambiguous, count);
        found.add(spelling);
        if (ambiguous) {
            spelling.units = new int[count];
        }
        return spelling.units;
    }

    private int slot(long key) {
        if (dense) {
            return (int) key;
        }
        int slot = sparseSlots.numberOf(key);
        counts.reserve(slot + 1);
        return slot;
    }
}
