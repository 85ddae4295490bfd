package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import java.util.List;

/**
 * Counts the units in which two tags stand in a row with some relation between their objects. Rows come in the order of
 * their units. Not thread-safe.
 */
final class PairCounter {
    private static final int MOST_DENSE_SLOTS = 1 << 21;

    private final Search search;
    private final int relationCount;
    private final boolean logs;
    private final KeyNumbers sparseSlots = new KeyNumbers();
    private int tagCount;
    private boolean dense;
    // The last unit plus one in the high half, and the count in the low half.
    private long[] states = {};
    private int[] touched = {};
    private int touchedCount;
    // Each unit that a slot counted, for ambiguous spellings, whose units are merged: unit, then slot.
    private long[] log = new long[64];
    private int logged;

    PairCounter(Search search) {
        this.search = search;
        relationCount = search.relations().size();
        logs = search.ties().matter();
    }

    void start(int tags) {
        tagCount = tags;
        double slots = (double) tags * tags * relationCount;
        dense = slots <= MOST_DENSE_SLOTS;
        if (dense) {
            reserve((int) slots);
        }
    }

    void count(Row row) {
        int unit = Rows.unit(row.trailer);
        if (dense && !logs) {
            countWithoutBranches(row, unit);
            return;
        }
        short[] relations = search.scenes().relations;
        for (int first = 0; first < row.size - 1; first++) {
            int start = Rows.base(row.trailer) + OrderedScenes.rowStart(row.objects[first]);
            for (int second = first + 1; second < row.size; second++) {
                count(row.tags[first], relations[start + row.objects[second]], row.tags[second], unit);
            }
        }
    }

    void count(int firstTag, int relation, int secondTag, int unit) {
        long key = ((long) firstTag * tagCount + secondTag) * relationCount + relation;
        int slot = dense ? (int) key : sparseSlot(key);
        long state = states[slot];
        long stamp = (unit + 1L) << 32;
        if (state < stamp) {
            touched[touchedCount] = slot;
            touchedCount += state == 0 ? 1 : 0;
            states[slot] = stamp | ((int) state + 1);
            if (logs) {
                log = logged < log.length ? log : Arrays.copyOf(log, 2 * logged);
                log[logged++] = (long) unit << 32 | slot;
            }
        }
    }

    /** Whether a slot is new, or new to its unit, is too hard to predict. */
    private void countWithoutBranches(Row row, int unit) {
        short[] relations = search.scenes().relations;
        int[] objects = row.objects;
        int[] tags = row.tags;
        long stamp = (unit + 1L) << 32;
        int count = touchedCount;
        for (int first = 0; first < row.size - 1; first++) {
            int start = Rows.base(row.trailer) + OrderedScenes.rowStart(objects[first]);
            int firstSlot = tags[first] * tagCount;
            for (int second = first + 1; second < row.size; second++) {
                int slot = (firstSlot + tags[second]) * relationCount + relations[start + objects[second]];
                long state = states[slot];
                touched[count] = slot;
                count += (int) ((state - 1) >>> 63);
                states[slot] = (stamp | (int) state) + ((state - stamp) >>> 63);
            }
        }
        touchedCount = count;
    }

    /** Adds the spellings that are frequent, or may be with others, and forgets the counts. */
    void finish(List<Spelling> tags, List<Spelling> found) {
        int least = logs ? 1 : search.task().minCount();
        for (int at = 0; at < touchedCount; at++) {
            int slot = touched[at];
            int count = (int) states[slot];
            states[slot] = count >= least ? offer(slot, count, tags, found) : 0;
        }
        if (logs) {
            handOutUnits(found);
        }
        touchedCount = 0;
        sparseSlots.clear();
    }

    /** Returns the place in the list, plus one, of a spelling that needs its units; else 0. */
    private int offer(int slot, int count, List<Spelling> tags, List<Spelling> found) {
        long key = dense ? slot : sparseSlots.key(slot);
        long pair = key / relationCount;
        int relation = (int) (key - pair * relationCount);
        Spelling first = tags.get((int) (pair / tagCount));
        Spelling second = tags.get((int) (pair % tagCount));
        boolean ambiguous =
                first.ambiguous || (first.label == second.label && search.ties().isOpen(relation));
        if (search.relations().isExcluded(relation)
                || (!ambiguous && count < search.task().minCount())) {
            return 0;
        }
        Spelling spelling = new Spelling(first, second, relation, ambiguous, ambiguous ? 0 : count);
        found.add(spelling);
        if (ambiguous) {
            spelling.units = new int[count];
        }
        return ambiguous ? found.size() : 0;
    }

    private void handOutUnits(List<Spelling> found) {
        for (int at = 0; at < logged; at++) {
            int place = (int) states[(int) log[at]];
            if (place > 0) {
                Spelling spelling = found.get(place - 1);
                spelling.units[spelling.count++] = (int) (log[at] >> 32);
            }
        }
        logged = 0;
        for (int at = 0; at < touchedCount; at++) {
            states[touched[at]] = 0;
        }
    }

    private int sparseSlot(long key) {
        int slot = sparseSlots.numberOf(key);
        reserve(slot + 1);
        return slot;
    }

    private void reserve(int slots) {
        if (states.length <= slots) {
            states = Arrays.copyOf(states, slots + slots / 2 + 1);
            touched = Arrays.copyOf(touched, states.length);
        }
    }
}
