package org.juxta.toolkit.cube;

import java.util.Arrays;
import java.util.Objects;

/**
 * Counts rows of a few categorical columns, with one increment for each. Once it is {@linkplain #rollUp rolled up}, the
 * number of rows with any combination of values is one look-up. Not thread-safe: fill one per thread and add them.
 *
 * <p>A cell is the sum of the {@link #offset}s of some values, at most one for each column. A column that is left out
 * is missing in a row, and may have any value in a question.
 *
 * <pre>{@code
 * CountCube cube = new CountCube(8, 8, 8);
 * cube.add(cube.offset(0, red) + cube.offset(1, green) + cube.offset(2, blue));
 * cube.rollUp();
 * int darkestRed = cube.count(cube.offset(0, 0));
 * }</pre>
 */
public final class CountCube {
    /** The most cells in a cube. They take 64 MB. */
    public static final int MOST_CELLS = 1 << 24;

    private final int[] values;
    private final int[] strides;
    private final int[] counts;
    private boolean rolledUp;

    /**
     * An empty cube whose columns have so many values each.
     *
     * @throws IllegalArgumentException if it does not {@linkplain #fits fit}
     */
    public CountCube(int... valuesPerColumn) {
        if (!fits(valuesPerColumn)) {
            throw new IllegalArgumentException("a cube can have at most " + MOST_CELLS + " cells");
        }
        values = valuesPerColumn.clone();
        strides = new int[values.length];
        int cells = 1;
        for (int column = values.length - 1; column >= 0; column--) {
            strides[column] = cells;
            cells *= values[column] + 1;
        }
        counts = new int[cells];
    }

    /** Whether such a cube has at most {@link #MOST_CELLS} cells. Each column takes one place more than its values. */
    public static boolean fits(int... valuesPerColumn) {
        return Arrays.stream(valuesPerColumn).mapToDouble(count -> count + 1.0).reduce(1, (a, b) -> a * b)
                <= MOST_CELLS;
    }

    public int cells() {
        return counts.length;
    }

    /** What a value, numbered from 0, adds to a cell. Earlier columns add more. */
    public int offset(int column, int value) {
        return (Objects.checkIndex(value, values[column]) + 1) * strides[column];
    }

    /** Counts a row. */
    public void add(int cell) {
        add(cell, 1);
    }

    /** Counts several equal rows. */
    public void add(int cell, int rows) {
        require(false);
        counts[cell] += rows;
    }

    /** Counts the rows of another cube with the same columns. */
    public void addAll(CountCube other) {
        require(false);
        other.require(false);
        if (!Arrays.equals(values, other.values)) {
            throw new IllegalArgumentException("the cubes have different columns");
        }
        for (int cell = 0; cell < counts.length; cell++) {
            counts[cell] += other.counts[cell];
        }
    }

    /** Sums along each column. After this, no row can be added. */
    public void rollUp() {
        require(false);
        rolledUp = true;
        for (int column = 0; column < values.length; column++) {
            int stride = strides[column];
            int span = stride * (values[column] + 1);
            for (int block = 0; block < counts.length; block += span) {
                for (int slice = block + stride; slice < block + span; slice += stride) {
                    for (int cell = 0; cell < stride; cell++) {
                        counts[block + cell] += counts[slice + cell];
                    }
                }
            }
        }
    }

    /** The number of rows that have the cell's values, in a cube that is rolled up. Cell 0 has all rows. */
    public int count(int cell) {
        require(true);
        return counts[cell];
    }

    private void require(boolean state) {
        if (rolledUp != state) {
            throw new IllegalStateException(rolledUp ? "the cube is rolled up" : "the cube is not rolled up yet");
        }
    }
}
