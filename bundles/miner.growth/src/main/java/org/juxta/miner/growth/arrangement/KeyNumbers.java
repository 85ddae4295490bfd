package org.juxta.miner.growth.arrangement;

import java.util.Arrays;

/** Numbers keys from 0 as they come. It is emptied in time proportional to their number, not to its capacity. */
final class KeyNumbers {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long[] keys = new long[64];
    // A number plus one, or 0 where free. At most a quarter is taken.
    private int[] cells = new int[4 * keys.length];
    private int size;

    int numberOf(long key) {
        int cell = cellOf(key);
        return cells[cell] != 0 ? cells[cell] - 1 : add(key, cell);
    }

    long key(int number) {
        return keys[number];
    }

    void clear() {
        // The latest first, so that no search passes a cell that has been freed.
        while (size > 0) {
            cells[cellOf(keys[--size])] = 0;
        }
    }

    private int cellOf(long key) {
        int mask = cells.length - 1;
        int cell = (int) ((key * SPREAD) >>> Long.numberOfLeadingZeros(mask));
        while (cells[cell] != 0 && keys[cells[cell] - 1] != key) {
            cell = (cell + 1) & mask;
        }
        return cell;
    }

    private int add(long key, int cell) {
        keys[size] = key;
        cells[cell] = ++size;
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            cells = new int[4 * keys.length];
            for (int number = 0; number < size; number++) {
                cells[cellOf(keys[number])] = number + 1;
            }
        }
        return size - 1;
    }
}
