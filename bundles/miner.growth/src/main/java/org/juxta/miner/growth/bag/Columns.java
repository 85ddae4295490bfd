package org.juxta.miner.growth.bag;

import java.util.Arrays;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;

/**
 * The frequent statements "the scene has at least so many of this item", the rarest first. Of two about one item, the
 * one with more copies always comes first. Immutable.
 */
final class Columns {
    private final BagTask task;
    // An item's statements are numbered down from its end: one copy, two copies …
    private final int[] ends;
    private final int[] columnOf;
    private final int[] items;
    private final int[] copies;
    private final int[] supports;
    private boolean repeats;

    Columns(BagTask task) {
        this.task = task;
        ends = mostCopies(task.transactions());
        for (int item = 1; item < ends.length; item++) {
            ends[item] += ends[item - 1];
        }
        int[] counts = countStatements();
        long[] order = new long[counts.length];
        int size = 0;
        for (int statement = 0; statement < counts.length; statement++) {
            if (counts[statement] >= task.minCount(1)) {
                order[size++] = (long) counts[statement] << 32 | statement;
            }
        }
        Arrays.sort(order, 0, size);
        columnOf = new int[counts.length];
        Arrays.fill(columnOf, -1);
        supports = new int[size];
        for (int column = 0; column < size; column++) {
            columnOf[(int) order[column]] = column;
            supports[column] = (int) (order[column] >> 32);
        }
        items = new int[size];
        copies = new int[size];
        for (int item = 0, statement = 0; item < ends.length; item++) {
            for (; statement < ends[item]; statement++) {
                if (columnOf[statement] >= 0) {
                    items[columnOf[statement]] = item;
                    copies[columnOf[statement]] = ends[item] - statement;
                    repeats |= ends[item] - statement > 1;
                }
            }
        }
    }

    private static int[] mostCopies(Transactions transactions) {
        int[] most = new int[transactions.itemCount()];
        for (int entry = 0; entry < transactions.start(transactions.size()); entry++) {
            most[transactions.item(entry)] = Math.max(most[transactions.item(entry)], transactions.times(entry));
        }
        return most;
    }

    private int[] countStatements() {
        int[] counts = new int[ends.length == 0 ? 0 : ends[ends.length - 1]];
        Transactions transactions = task.transactions();
        Sample sample = task.sample();
        for (int at = 0; at < sample.size(); at++) {
            for (int entry = transactions.start(sample.scene(at));
                    entry < transactions.end(sample.scene(at));
                    entry++) {
                counts[ends[transactions.item(entry)] - transactions.times(entry)]++;
            }
        }
        // A scene with more copies has fewer too.
        for (int item = 0, start = 0; item < ends.length; start = ends[item++]) {
            for (int statement = start + 1; statement < ends[item]; statement++) {
                counts[statement] += counts[statement - 1];
            }
        }
        return counts;
    }

    int size() {
        return items.length;
    }

    int item(int column) {
        return items[column];
    }

    int copies(int column) {
        return copies[column];
    }

    int support(int column) {
        return supports[column];
    }

    /** The sum of all supports. */
    long entries() {
        return Arrays.stream(supports).asLongStream().sum();
    }

    /** Whether any column is about more than one copy. */
    boolean haveRepeats() {
        return repeats;
    }

    /** Writes the columns that a scene has, in any order, and returns their number. */
    int ofScene(int scene, int[] columns) {
        Transactions transactions = task.transactions();
        int size = 0;
        for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
            int oneCopy = ends[transactions.item(entry)] - 1;
            for (int more = 0; columnOf[oneCopy - more] >= 0; ) {
                columns[size++] = columnOf[oneCopy - more];
                if (++more == transactions.times(entry)) {
                    break;
                }
            }
        }
        return size;
    }
}
