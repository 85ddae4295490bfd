package org.juxta.miner.levelwise;

/** Counts the candidates that a transaction holds, by walking the prefix tree along its items. One per thread. */
final class BagCounter implements BagTable.Reader {
    private final BagLevel[] levels;
    private final boolean[][] live;
    private final boolean byOccurrences;
    private final Tally tally;
    private int[] entries = {};
    private int end;
    private int unit;
    private boolean found;

    /**
     * Makes a counter for the candidates in the last of the levels.
     *
     * @param live for each level before that, the bags that lead to a candidate
     */
    BagCounter(BagLevel[] levels, boolean[][] live, boolean byOccurrences, Tally tally) {
        this.levels = levels;
        this.live = live;
        this.byOccurrences = byOccurrences;
        this.tally = tally;
    }

    @Override
    public boolean read(int ofUnit, int[] allEntries, int start, int entriesEnd) {
        unit = ofUnit;
        entries = allEntries;
        end = entriesEnd;
        found = false;
        walk(1, 0, start, 0, Integer.MAX_VALUE);
        return found;
    }

    /** The parent has the item of the entry at {@code start} {@code used} times, and fits {@code fits} times. */
    private void walk(int size, int parent, int start, int used, int fits) {
        BagLevel level = levels[size];
        int bag = level.start(parent);
        int lastBag = level.end(parent);
        for (int entry = used < entries[start + 1] ? start : start + 2; entry < end; entry += 2) {
            bag = level.seek(bag, lastBag, entries[entry]);
            if (bag == lastBag) {
                return;
            }
            if (level.item(bag) != entries[entry]) {
                continue;
            }
            int needed = entry == start ? used + 1 : 1;
            int stillFits = byOccurrences ? Math.min(fits, entries[entry + 1] / needed) : 1;
            if (size == levels.length - 1) {
                count(bag, stillFits);
            } else if (live[size][bag]) {
                walk(size + 1, bag, entry, needed, stillFits);
            }
            bag++;
        }
    }

    private void count(int candidate, int fits) {
        found = true;
        if (byOccurrences) {
            tally.add(candidate, fits);
        } else {
            tally.see(candidate, unit);
        }
    }
}
