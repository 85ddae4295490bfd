package org.juxta.miner.growth.bag;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.Sample;

/** A table as lists of places, row by row, with an index of where each place stands. */
final class SparseTable extends Table {
    /** With fewer cells than this for each one that is set, a bit matrix is faster. */
    private static final int DENSE_CELLS_PER_ENTRY = 20;

    private static final int GAP = -1;

    // Rising places, with a gap after each row.
    private int[] cells = {};
    // For each place, where to start reading the rows that have it: after it, or for closed bags at their start.
    private int[] index = {};
    private int[] indexEnds = {};
    private int length;
    private int rowCount;
    private boolean wholeRows;

    static boolean isDense(long entries, int columns, int rows) {
        return entries * DENSE_CELLS_PER_ENTRY >= (long) columns * rows;
    }

    @Override
    void fill(Columns all, Sample sample, boolean closed) {
        allocate(all.entries(), sample.size(), closed);
        int[] row = new int[all.size()];
        for (int at = 0; at < sample.size(); at++) {
            int rowLength = all.ofScene(sample.scene(at), row);
            Arrays.sort(row, 0, rowLength);
            System.arraycopy(row, 0, cells, length, rowLength);
            endRow(length + rowLength);
        }
    }

    @Override
    double work(int place, int moreItems) {
        return supports[place] * Math.pow((double) length / rowCount, Math.min(moreItems, 2));
    }

    @Override
    @Nullable
    Table pick(int place, Walker walker, int depth) {
        int support = supports[place];
        PlaceCounts frequent = walker.counts();
        frequent.count(
                cells,
                index,
                indexEnds[place] - support,
                indexEnds[place],
                size,
                walker.goal().minCount());
        long entries = 0;
        int kept = 0;
        for (int at = 0; at < frequent.size(); at++) {
            if (frequent.support(at) < support) {
                entries += frequent.support(at);
                kept++;
            } else if (frequent.place(at) < place) {
                return null;
            } else if (frequent.place(at) > place) {
                walker.bag().addPerfect(columns[frequent.place(at)]);
            }
        }
        Table child = isDense(entries, kept, support) ? walker.dense(depth) : walker.sparse(depth);
        child.clear(kept);
        int[] childPlaces = walker.childPlaces();
        takeColumns(place, frequent, child, childPlaces);
        if (child.first < child.size && walker.bag().room() > 1) {
            if (child instanceof DenseTable matrix) {
                fill(place, childPlaces, matrix);
            } else {
                fill(place, childPlaces, (SparseTable) child, entries);
            }
        }
        for (int at = 0; at < frequent.size(); at++) {
            childPlaces[frequent.place(at)] = 0;
        }
        return child;
    }

    /** Notes each column's place in the child, plus one. */
    private void takeColumns(int place, PlaceCounts frequent, Table child, int[] childPlaces) {
        for (int at = 0; at < frequent.size(); at++) {
            int other = frequent.place(at);
            if (frequent.support(at) < supports[place]) {
                child.columns[child.size] = columns[other];
                child.supports[child.size] = frequent.support(at);
                childPlaces[other] = ++child.size;
                child.first += other < place ? 1 : 0;
            }
        }
    }

    private void fill(int place, int[] childPlaces, DenseTable child) {
        child.startRows(supports[place]);
        int start = indexEnds[place] - supports[place];
        for (int row = 0; row < supports[place]; row++) {
            for (int cell = index[start + row]; cells[cell] != GAP; cell++) {
                child.set(childPlaces[cells[cell]], row);
            }
        }
        child.sort();
    }

    private void fill(int place, int[] childPlaces, SparseTable child, long entries) {
        child.allocate(entries, supports[place], wholeRows);
        for (int at = indexEnds[place] - supports[place]; at < indexEnds[place]; at++) {
            int end = child.length;
            for (int cell = index[at]; cells[cell] != GAP; cell++) {
                int childPlace = childPlaces[cells[cell]] - 1;
                child.cells[end] = childPlace;
                end += ~childPlace >>> 31;
            }
            child.endRow(end);
        }
    }

    private void allocate(long entries, int rows, boolean closed) {
        if (cells.length <= entries + rows) {
            cells = new int[Math.toIntExact(entries + rows + 1)];
            index = new int[cells.length];
        }
        if (indexEnds.length < size) {
            indexEnds = new int[columns.length];
        }
        for (int place = 0, start = 0; place < size; place++) {
            indexEnds[place] = start;
            start += supports[place];
        }
        wholeRows = closed;
        length = 0;
        rowCount = rows;
    }

    private void endRow(int end) {
        for (int cell = length; cell < end; cell++) {
            index[indexEnds[cells[cell]]++] = wholeRows ? length : cell + 1;
        }
        cells[end] = GAP;
        length = end + 1;
    }
}
