package org.juxta.miner.growth.bag;

import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.Sample;

/** The rows that have a bag, and the frequent columns that may join it, in the order in which they are picked. */
abstract sealed class Table permits SparseTable, DenseTable {
    /** The {@link Columns column} at each place. */
    int[] columns = {};

    int[] supports = {};

    /** The first place that may be picked. Those before it are carried only to tell whether a bag is closed. */
    int first;

    int size;

    /** The table of the empty bag. */
    static Table of(Columns all, Sample sample, boolean closed) {
        Table table =
                SparseTable.isDense(all.entries(), all.size(), sample.size()) ? new DenseTable() : new SparseTable();
        table.clear(all.size());
        for (; table.size < all.size(); table.size++) {
            table.columns[table.size] = table.size;
            table.supports[table.size] = all.support(table.size);
        }
        table.fill(all, sample, closed);
        return table;
    }

    /** Adds the rows of the empty bag, once its columns are set. */
    abstract void fill(Columns all, Sample sample, boolean closed);

    /** The first place from which all columns are sure to be frequent together, since so few rows lack any. */
    int frequentTail(int rows, int minCount) {
        int place = size;
        int spare = rows - minCount;
        while (place > first && rows - supports[place - 1] <= spare) {
            spare -= rows - supports[--place];
        }
        return place;
    }

    /** Makes room for so many columns, and forgets the present ones. */
    void clear(int capacity) {
        if (columns.length < capacity) {
            columns = new int[2 * capacity];
            supports = new int[2 * capacity];
        }
        first = 0;
        size = 0;
    }

    /**
     * Picks a column, tells the walker's bag which become perfect, and gives the table to go on with, which is one of the
     * walker's for that depth. Null if closed bags are wanted and none lies this way.
     */
    abstract @Nullable Table pick(int place, Walker walker, int depth);

    /** A rough number of steps that the search takes after picking this column. */
    abstract double work(int place, int moreItems);
}
