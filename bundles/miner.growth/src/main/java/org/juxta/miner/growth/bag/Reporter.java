package org.juxta.miner.growth.bag;

import java.util.Arrays;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.mine.PatternSink;

/** Reports the patterns that a {@link Bag} stands for: its picks with any choice of perfect items. Not thread-safe. */
final class Reporter {
    private static final int REPORTS_BETWEEN_CHECKS = 256;

    private final Columns columns;
    private final boolean countsOnly;
    private final Job job;
    private final int[] items;
    // The perfect items that were not picked, each with the most copies that it may add.
    private final int[] freeItems;
    private final int[] freeCopies;
    private final int[] copiesByItem;
    private int freeCount;
    private long tally;
    private int largest;
    private int reports;

    Reporter(Columns columns, int itemCount, boolean countsOnly, Job job) {
        this.columns = columns;
        this.countsOnly = countsOnly;
        this.job = job;
        items = new int[columns.size()];
        freeItems = new int[columns.size()];
        freeCopies = new int[columns.size()];
        copiesByItem = new int[itemCount];
    }

    void report(Bag bag, int count, Goal goal, PatternSink.Part out) {
        tick();
        if (goal.closed()) {
            reportClosure(bag, count, out);
        } else if (countsOnly
                && !columns.haveRepeats()
                && bag.size() >= goal.minSize()
                && bag.closureSize() <= goal.maxSize()
                && bag.perfectCount() < Long.SIZE - 1) {
            add(1L << bag.perfectCount(), bag.closureSize());
        } else if (bag.size() + bag.perfectCount() >= goal.minSize()) {
            int free = findFreeItems(bag);
            if (countsOnly) {
                tallyChoices(bag.size(), Math.min(free, bag.room()), goal);
            } else {
                writePicks(bag);
                reportChoices(0, bag.size(), count, goal, out);
            }
        }
    }

    boolean countsOnly() {
        return countsOnly;
    }

    /** Hands over the tally. */
    void flush(PatternSink.Part out) {
        if (tally > 0) {
            out.tally(tally, largest);
        }
        tally = 0;
        largest = 0;
    }

    private void reportClosure(Bag bag, int count, PatternSink.Part out) {
        if (countsOnly) {
            add(1, bag.closureSize());
            return;
        }
        int size = 0;
        for (int at = 0; at < bag.pickedCount(); at++) {
            items[size++] = columns.item(bag.picked(at));
        }
        for (int at = 0; at < bag.perfectCount(); at++) {
            items[size++] = columns.item(bag.perfect(at));
        }
        out.bag(items, size, count);
    }

    /** Returns the number of free copies in all. */
    private int findFreeItems(Bag bag) {
        for (int at = 0; at < bag.perfectCount(); at++) {
            copiesByItem[columns.item(bag.perfect(at))]++;
        }
        for (int at = 0; at < bag.pickedCount(); at++) {
            copiesByItem[columns.item(bag.picked(at))] = 0;
        }
        freeCount = 0;
        int total = 0;
        for (int at = 0; at < bag.perfectCount(); at++) {
            int item = columns.item(bag.perfect(at));
            if (copiesByItem[item] > 0) {
                freeItems[freeCount] = item;
                freeCopies[freeCount++] = copiesByItem[item];
                total += copiesByItem[item];
                copiesByItem[item] = 0;
            }
        }
        return total;
    }

    private void writePicks(Bag bag) {
        for (int at = 0, size = 0; at < bag.pickedCount(); at++) {
            int column = bag.picked(at);
            Arrays.fill(items, size, size + columns.copies(column), columns.item(column));
            size += columns.copies(column);
        }
    }

    private void reportChoices(int firstFree, int size, int count, Goal goal, PatternSink.Part out) {
        tick();
        if (size >= goal.minSize()) {
            out.bag(items, size, count);
        }
        for (int free = firstFree; free < freeCount && size < goal.maxSize(); free++) {
            for (int copies = 1; copies <= freeCopies[free] && size + copies <= goal.maxSize(); copies++) {
                items[size + copies - 1] = freeItems[free];
                reportChoices(free + 1, size + copies, count, goal, out);
            }
        }
    }

    private void tallyChoices(int size, int mostAdded, Goal goal) {
        long[] ways = new long[mostAdded + 1];
        ways[0] = 1;
        for (int free = 0; free < freeCount; free++) {
            for (int added = mostAdded; added > 0; added--) {
                for (int copies = Math.min(added, freeCopies[free]); copies > 0; copies--) {
                    // It saturates, since only some sizes may be wanted.
                    long sum = ways[added] + ways[added - copies];
                    ways[added] = sum < 0 ? Long.MAX_VALUE : sum;
                }
            }
        }
        for (int added = Math.max(0, goal.minSize() - size); added <= mostAdded; added++) {
            add(ways[added], size + added);
        }
    }

    private void add(long patterns, int size) {
        if (patterns >= Long.MAX_VALUE - tally) {
            throw new InputException(
                    "there are too many patterns to count; raise --min-support, or use --max-size or --closed");
        }
        tally += patterns;
        largest = Math.max(largest, size);
    }

    private void tick() {
        if (++reports % REPORTS_BETWEEN_CHECKS == 0) {
            job.check();
        }
    }
}
