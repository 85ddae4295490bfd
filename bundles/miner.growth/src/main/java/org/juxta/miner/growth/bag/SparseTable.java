package org.juxta.miner.growth.bag;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.Sample;

/** A table as lists of places, row by row, with an index of where each place stands. */
final class SparseTable extends Table {
    /** With fewer cells than this for each one that is set, a bit matrix is faster. */
    private static final int DENSE_CELLS_PER_ENTRY = 24;

    private static final int GAP = -1;

    // Rising places, with a gap before and after each row.
    private int[] cells = {};
    private int[] index = {};
    private int[] indexEnds = {};
    private int length;
    private int rowCount;

    /** The table of the empty bag. */
    static SparseTable of(Columns all, Sample sample) {
        SparseTable table = new SparseTable();
        table.clear(all.size());
        long entries = 0;
        for (int column = 0; column < all.size(); column++) {
            table.columns[column] = column;
            table.supports[column] = all.support(column);
            entries += all.support(column);
        }
        table.size = all.size();
        table.allocate(entries, sample.size());
        int[] row = new int[all.size()];
        for (int at = 0; at < sample.size(); at++) {
            int size = all.ofScene(sample.scene(at), row);
            Arrays.sort(row, 0, size);
            for (int cell = 0; cell < size; cell++) {
                table.append(row[cell]);
            }
            table.cells[table.length++] = GAP;
        }
        return table;
    }

    @Override
    double work(int place, int moreItems) {
        return supports[place] * Math.pow((double) length / rowCount, Math.min(moreItems, 2));
    }

    @Override
    @Nullable
    Table pick(int place, Walker walker, int depth) {
        Goal goal = walker.goal();
        int[] counts = walker.counts();
        int[] met = walker.places();
        int metCount = count(place, goal.closed(), counts, met);
        int kept = 0;
        long entries = 0;
        for (int at = 0; at < metCount; at++) {
            int other = met[at];
            if (counts[other] >= goal.minCount() && other != place) {
                met[kept++] = other;
                entries += counts[other];
            } else {
                counts[other] = 0;
            }
        }
        Arrays.sort(met, 0, kept);
        Table child = null;
        if (!hasPerfectBefore(place, counts, met, kept)) {
            boolean dense = entries * DENSE_CELLS_PER_ENTRY >= (long) kept * supports[place];
            child = dense ? walker.dense(depth) : walker.sparse(depth);
            takeColumns(place, child, kept, walker);
            if (child.first < child.size && walker.bag().room() > 1) {
                if (child instanceof DenseTable matrix) {
                    fill(place, goal.closed(), counts, matrix);
                } else {
                    fill(place, goal.closed(), counts, (SparseTable) child, entries);
                }
            }
        }
        for (int at = 0; at < kept; at++) {
            counts[met[at]] = 0;
        }
        return child;
    }

    private int count(int place, boolean wholeRows, int[] counts, int[] met) {
        int metCount = 0;
        for (int at = indexEnds[place] - supports[place]; at < indexEnds[place]; at++) {
            for (int cell = startOf(index[at], wholeRows); cells[cell] != GAP; cell++) {
                met[metCount] = cells[cell];
                metCount += (counts[cells[cell]]++ - 1) >>> 31;
            }
        }
        return metCount;
    }

    private int startOf(int picked, boolean wholeRow) {
        int cell = picked + 1;
        while (wholeRow && cells[cell - 1] != GAP) {
            cell--;
        }
        return cell;
    }

    private boolean hasPerfectBefore(int place, int[] counts, int[] met, int kept) {
        for (int at = 0; at < kept && met[at] < place; at++) {
            if (counts[met[at]] == supports[place]) {
                return true;
            }
        }
        return false;
    }

    /** Replaces each count by the column's place in the child plus one, or by 0 if it is perfect. */
    private void takeColumns(int place, Table child, int kept, Walker walker) {
        int[] counts = walker.counts();
        int[] met = walker.places();
        child.clear(kept);
        for (int at = 0; at < kept; at++) {
            int other = met[at];
            if (counts[other] == supports[place]) {
                walker.bag().addPerfect(columns[other]);
                counts[other] = 0;
            } else {
                child.columns[child.size] = columns[other];
                child.supports[child.size] = counts[other];
                counts[other] = ++child.size;
                child.first += other < place ? 1 : 0;
            }
        }
    }

    private void fill(int place, boolean wholeRows, int[] childPlaces, DenseTable child) {
        child.startRows(supports[place]);
        int start = indexEnds[place] - supports[place];
        for (int row = 0; row < supports[place]; row++) {
            for (int cell = startOf(index[start + row], wholeRows); cells[cell] != GAP; cell++) {
                child.set(childPlaces[cells[cell]], row);
            }
        }
        child.sort();
    }

    private void fill(int place, boolean wholeRows, int[] childPlaces, SparseTable child, long entries) {
        child.allocate(entries, supports[place]);
        for (int at = indexEnds[place] - supports[place]; at < indexEnds[place]; at++) {
            for (int cell = startOf(index[at], wholeRows); cells[cell] != GAP; cell++) {
                if (childPlaces[cells[cell]] > 0) {
                    child.append(childPlaces[cells[cell]] - 1);
                }
            }
            child.cells[child.length++] = GAP;
        }
    }

    private void allocate(long entries, int rows) {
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
        cells[0] = GAP;
        length = 1;
        rowCount = rows;
    }

    private void append(int place) {
        index[indexEnds[place]++] = length;
        cells[length++] = place;
    }
}
