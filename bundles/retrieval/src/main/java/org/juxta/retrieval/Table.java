package org.juxta.retrieval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Some vectors, kept entry by entry, so that a query touches only the entries that it needs. */
interface Table {
    /** The number of vectors, which is at most {@link Column#MOST_ROWS}. */
    int height();

    /** The entries that some vector has, rising. */
    int[] entries();

    /** The sum of each vector. */
    double[] totals();

    /** The column of the entry at a place in {@link #entries}. The next call may overwrite it. */
    Column column(int place);

    /** The vectors, row by row. */
    default List<SparseVector> vectors() {
        int[] sizes = new int[height()];
        forEachValue((row, entry, value) -> sizes[row]++);
        int[][] entries = new int[height()][];
        float[][] values = new float[height()][];
        Arrays.setAll(entries, row -> new int[sizes[row]]);
        Arrays.setAll(values, row -> new float[sizes[row]]);
        Arrays.fill(sizes, 0);
        forEachValue((row, entry, value) -> {
            entries[row][sizes[row]] = entry;
            values[row][sizes[row]++] = value;
        });
        return IntStream.range(0, height())
                .mapToObj(row -> new SparseVector(entries[row], values[row]))
                .toList();
    }

    private void forEachValue(Cell cell) {
        int[] entries = entries();
        for (int place = 0; place < entries.length; place++) {
            Column column = column(place);
            for (int at = 0; at < column.size; at++) {
                cell.accept(column.size == height() ? at : column.rows[at], entries[place], column.values[at]);
            }
        }
    }

    /** Hears of one value that is not 0. */
    @FunctionalInterface
    interface Cell {
        void accept(int row, int entry, float value);
    }
}
