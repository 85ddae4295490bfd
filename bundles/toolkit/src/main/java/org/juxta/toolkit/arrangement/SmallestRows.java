package org.juxta.toolkit.arrangement;

import java.util.Arrays;

/**
 * Finds the numbering with the smallest rows among objects of equal labels, one position at a time.
 *
 * <p>The objects not yet placed stand in cells that the rows so far cannot tell apart. Placing one sorts every cell by
 * the relation to it, which fixes its row and splits the cells. Only objects that tie for the smallest row branch, and
 * a branch that a symmetry maps to an earlier one is left.
 */
final class SmallestRows {
    private final int[][] matrix;
    private final int[] bestRows;
    private final int[] bestOrder;
    private final int[][] orders;
    private final int[][] cells;
    private final int[] row;
    private int size;
    private int knownRows;

    /** It reads the matrix, and writes its results to the other two arrays. */
    SmallestRows(int[][] matrix, int[] bestRows, int[] bestOrder) {
        this.matrix = matrix;
        this.bestRows = bestRows;
        this.bestOrder = bestOrder;
        orders = new int[matrix.length][matrix.length];
        cells = new int[matrix.length][matrix.length];
        row = new int[matrix.length];
    }

    /** Improves an order that is sorted by label. */
    void find(int[] sortedLabels, int objectCount) {
        size = objectCount;
        knownRows = 0;
        System.arraycopy(bestOrder, 0, orders[0], 0, size);
        System.arraycopy(sortedLabels, 0, cells[0], 0, size);
        descend(0);
    }

    /** Returns the position whose choices are to be tried next. */
    private int descend(int position) {
        if (position == size - 1) {
            return finish(orders[position]);
        }
        int end = position + 1;
        while (end < size && cells[position][end] == cells[position][position]) {
            end++;
        }
        // Learning the smallest row first keeps the search out of branches that a later choice would beat.
        for (int choice = position + 1; choice < end; choice++) {
            place(position, choice);
        }
        for (int choice = position; choice < end; choice++) {
            if (!hasEarlierTwin(position, choice) && place(position, choice)) {
                int resume = descend(position + 1);
                if (resume < position) {
                    return resume;
                }
            }
        }
        return position;
    }

    private int finish(int[] order) {
        if (knownRows == size) {
            // The same rows again: the branch since the two orders parted is an image of the earlier one.
            return Arrays.mismatch(order, 0, size, bestOrder, 0, size);
        }
        knownRows = size;
        System.arraycopy(order, 0, bestOrder, 0, size);
        return size;
    }

    /** Puts the chosen object at the position, and tells whether its row is as small as any so far. */
    private boolean place(int position, int choice) {
        int[] order = orders[position];
        int[] cell = cells[position];
        int[] nextOrder = orders[position + 1];
        int[] nextCell = cells[position + 1];
        System.arraycopy(order, 0, nextOrder, 0, position);
        nextOrder[position] = order[choice];
        int[] codes = matrix[order[choice]];
        int first = position + 1;
        for (int from = first; from < size; from++) {
            int object = order[from == choice ? position : from];
            int at = from;
            for (; at > first && cell[at - 1] == cell[from] && row[at - 1] > codes[object]; at--) {
                row[at] = row[at - 1];
                nextOrder[at] = nextOrder[at - 1];
            }
            row[at] = codes[object];
            nextOrder[at] = object;
        }
        for (int at = first; at < size; at++) {
            boolean tied = at > first && cell[at] == cell[at - 1] && row[at] == row[at - 1];
            nextCell[at] = tied ? nextCell[at - 1] : at;
        }
        int start = position * (2 * size - position - 1) / 2;
        int comparison =
                position < knownRows ? Arrays.compare(row, first, size, bestRows, start, start + size - first) : -1;
        if (comparison < 0) {
            System.arraycopy(row, first, bestRows, start, size - first);
            knownRows = first;
        }
        return comparison <= 0;
    }

    private boolean hasEarlierTwin(int position, int choice) {
        for (int earlier = position; earlier < choice; earlier++) {
            if (Twins.areTwins(matrix, size, orders[position][earlier], orders[position][choice])) {
                return true;
            }
        }
        return false;
    }
}
