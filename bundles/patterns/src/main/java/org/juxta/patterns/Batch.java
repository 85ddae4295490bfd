package org.juxta.patterns;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;

/** A run of patterns as rows of numbers, with their counts. Their {@link Space} knows what the numbers mean. */
final class Batch implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int FULL_NUMBERS = 1 << 15;

    private int[] numbers = new int[64];
    private int[] starts = new int[9];
    private long[] counts = new long[8];
    private int size;
    private int end;

    /** A question about one row. */
    @FunctionalInterface
    interface Test {
        boolean holds(Batch batch, int row);
    }

    /** Adds a number to the row that is being written. */
    void append(int number) {
        reserve(1);
        numbers[end++] = number;
    }

    void append(int[] source, int from, int length) {
        reserve(length);
        System.arraycopy(source, from, numbers, end, length);
        end += length;
    }

    void endRow(long count) {
        if (size == counts.length) {
            counts = Arrays.copyOf(counts, 4 * size);
            starts = Arrays.copyOf(starts, 4 * size + 1);
        }
        counts[size] = count;
        starts[++size] = end;
    }

    void copyRow(Batch source, int row) {
        append(source.numbers, source.from(row), source.length(row));
        endRow(source.count(row));
    }

    /** The rows that pass a test, which is asked about each in turn. */
    Batch where(Test test) {
        Batch kept = new Batch();
        for (int row = 0; row < size; row++) {
            if (test.holds(this, row)) {
                kept.copyRow(this, row);
            }
        }
        return kept;
    }

    /** Whether a stretch of the {@link #numbers} has any of these. */
    boolean hasAny(BitSet wanted, int from, int length) {
        for (int at = from; at < from + length; at++) {
            if (wanted.get(numbers[at])) {
                return true;
            }
        }
        return false;
    }

    private void reserve(int length) {
        if (end + length > numbers.length) {
            numbers = Arrays.copyOf(numbers, end + length + Math.min(3 * end, FULL_NUMBERS));
        }
    }

    /** Whether it is time to pass this batch on. */
    boolean isFull() {
        return end >= FULL_NUMBERS;
    }

    /** The memory that it takes. */
    long bytes() {
        return 4L * numbers.length + 12L * counts.length;
    }

    /** The number of rows. */
    int size() {
        return size;
    }

    /** The numbers of all rows. */
    int[] numbers() {
        return numbers;
    }

    int[] row(int row) {
        return Arrays.copyOfRange(numbers, starts[row], starts[row + 1]);
    }

    int from(int row) {
        return starts[row];
    }

    int length(int row) {
        return starts[row + 1] - starts[row];
    }

    long count(int row) {
        return counts[row];
    }
}
