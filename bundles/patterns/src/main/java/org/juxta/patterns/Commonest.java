package org.juxta.patterns;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The K commonest patterns of a level. The threshold that yields them is found by halving it, run after run. Near the
 * answer a small step can multiply the patterns, so a run that yields far too many is given up, and the gap bisected.
 */
final class Commonest {
    static final Comparator<Entry> ORDER =
            Comparator.comparingLong(Entry::rank).reversed().thenComparing(Entry::text);

    private static final long SPARE_PATTERNS = 20_000;
    private static final long GROWTH = 4;

    private final Level level;
    private final int wanted;
    private final Spelling spelling;
    private final NavigableSet<Entry> best = new TreeSet<>(ORDER);
    private long mined;

    /** A pattern, as a batch of one row. */
    record Entry(Level level, Batch row, long rank, String text) {}

    private static final class TooMany extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    Commonest(Level level, int wanted) {
        this.level = level;
        this.wanted = wanted;
        this.spelling = level.spelling();
    }

    /** The commonest at the level's own threshold, for maximal patterns, which change with the threshold. */
    List<Entry> atThreshold() {
        attempt(level.leastCount(), Long.MAX_VALUE);
        return List.copyOf(best);
    }

    List<Entry> search() {
        long floor = level.leastCount();
        long tooHigh = Math.max(floor, level.space().mostCount()) + 1;
        long tooLow = 0;
        long budget = GROWTH * wanted + SPARE_PATTERNS;
        while (true) {
            long threshold = Math.max(floor, (tooLow + tooHigh) / 2);
            boolean isLast = threshold == tooHigh - 1;
            if (!attempt(threshold, isLast ? Long.MAX_VALUE : budget)) {
                tooLow = threshold;
            } else if (best.size() == wanted || threshold == floor) {
                return List.copyOf(best);
            } else {
                tooHigh = threshold;
                // Many of the miner's patterns may have been of no use, and then more of them are needed.
                if (isLast || GROWTH * mined > budget) {
                    budget = Math.max(2 * budget, GROWTH * mined);
                    tooLow = 0;
                }
            }
        }
    }

    private boolean attempt(long threshold, long budget) {
        best.clear();
        mined = 0;
        try {
            level.run(threshold, false, more -> meter(more, budget), this::offer);
            return true;
        } catch (TooMany e) {
            return false;
        }
    }

    private void meter(int more, long budget) {
        mined += more;
        if (mined > budget) {
            throw new TooMany();
        }
    }

    private void offer(Batch batch) {
        for (int row = 0; row < batch.size(); row++) {
            long rank = level.measure().rank(batch, row);
            if (best.size() < wanted || rank >= best.last().rank()) {
                Batch single = new Batch();
                single.copyRow(batch, row);
                best.add(new Entry(level, single, rank, spelling.of(batch, row).text()));
                if (best.size() > wanted) {
                    best.pollLast();
                }
            }
        }
    }
}
