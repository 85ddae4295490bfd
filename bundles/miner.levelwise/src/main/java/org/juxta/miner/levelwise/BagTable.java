package org.juxta.miner.levelwise;

import java.util.Arrays;
import org.juxta.api.Job;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;

/** A working copy of a sample's transactions, which each scan filters so that the next has less to read. */
final class BagTable {
    /** Reads one transaction. */
    @FunctionalInterface
    interface Reader {
        /**
         * Takes the pairs of an item and its times that lie in a range of an array, with rising items.
         *
         * @return whether the transaction may be of use to a later scan
         */
        boolean read(int unit, int[] entries, int start, int end);
    }

    private static final int HEADER = 2;

    // For each batch, its transactions in a row: the unit, the length of the entries, the entries.
    private final int[][] rows;
    private final int[] lengths;
    private final int[] mostTimes;

    BagTable(Transactions transactions, Sample sample, Batches batches, Job job) {
        rows = new int[batches.count()][];
        lengths = new int[rows.length];
        mostTimes = new int[transactions.itemCount()];
        for (int[] most : job.parallel("copying", rows.length, () -> new int[mostTimes.length], (most, batch) -> {
            rows[batch] = copy(transactions, sample, batches.start(batch), batches.end(batch), most);
            lengths[batch] = rows[batch].length;
        })) {
            Arrays.setAll(mostTimes, item -> Math.max(mostTimes[item], most[item]));
        }
    }

    private static int[] copy(Transactions transactions, Sample sample, int start, int end, int[] most) {
        int length = 0;
        for (int at = start; at < end; at++) {
            length += HEADER + 2 * (transactions.end(sample.scene(at)) - transactions.start(sample.scene(at)));
        }
        int[] copy = new int[length];
        int to = 0;
        for (int at = start; at < end; at++) {
            int first = transactions.start(sample.scene(at));
            int last = transactions.end(sample.scene(at));
            copy[to++] = sample.unit(at);
            copy[to++] = 2 * (last - first);
            for (int entry = first; entry < last; entry++) {
                int item = transactions.item(entry);
                most[item] = Math.max(most[item], transactions.times(entry));
                copy[to++] = item;
                copy[to++] = transactions.times(entry);
            }
        }
        return copy;
    }

    /** By item, the most times that one scene has it. */
    int[] mostTimes() {
        return mostTimes;
    }

    /** Reads a batch, and drops for good the useless items and the transactions with fewer than {@code size} left. */
    void scan(int batch, boolean[] useful, int size, Reader reader) {
        int[] row = rows[batch];
        int kept = 0;
        int from = 0;
        while (from < lengths[batch]) {
            int unit = row[from];
            int end = from + HEADER + row[from + 1];
            int to = kept + HEADER;
            int items = 0;
            for (from += HEADER; from < end; from += 2) {
                if (useful[row[from]]) {
                    items += row[from + 1];
                    row[to++] = row[from];
                    row[to++] = row[from + 1];
                }
            }
            if (items >= size && reader.read(unit, row, kept + HEADER, to)) {
                row[kept] = unit;
                row[kept + 1] = to - kept - HEADER;
                kept = to;
            }
        }
        lengths[batch] = kept;
    }
}
