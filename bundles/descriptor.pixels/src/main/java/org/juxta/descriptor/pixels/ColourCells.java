package org.juxta.descriptor.pixels;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Pixels;

/** The G × G × G cells of colour space. The levels a, b and c of the three bands make cell (a·G + b)·G + c. */
record ColourCells(int levels) {
    /** At most 32, so that a cell's number fits in 16 bits. */
    static final Parameter<Integer> LEVELS = Parameter.integer("levels", "Levels that each band is cut into", 2, 32)
            .orElse(8);

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LANES = 0x0001_0001_0001_0001L;
    private static final long LANE_NUMBERS = 0x0003_0002_0001_0000L;
    private static final int MOST_COPIED_CELLS = 4096;
    private static final long LOW_BYTES = 0xFF * LANES;

    int size() {
        return levels * levels * levels;
    }

    int level(int cell, int band) {
        return (band == 0 ? cell / (levels * levels) : band == 1 ? cell / levels : cell) % levels;
    }

    /** The values that a cell has in one band: "red 32-63". */
    String item(int cell, int band) {
        int level = level(cell, band);
        return Bands.name(band) + " " + level * 256 / levels + "-" + ((level + 1) * 256 / levels - 1);
    }

    /** The number of pixels in each cell. */
    int[] count(Pixels pixels) {
        byte[][] planes = Bands.of(pixels);
        // Neighbours mostly share a cell. Each of four counts into a copy of its own, and so waits for no other.
        int copy = size() <= MOST_COPIED_CELLS ? size() : 0;
        // A power of two, so that a mask takes the place of the bounds check.
        int[] counts = new int[Integer.highestOneBit(size() + 3 * copy - 1) * 2];
        BitSet missing = pixels.missing();
        int area = planes[0].length;
        for (int start = missing.nextClearBit(0); start < area; ) {
            int gap = missing.nextSetBit(start);
            int end = gap < 0 ? area : gap;
            count(planes[0], planes[1], planes[2], start, end, copy * LANE_NUMBERS, counts);
            start = missing.nextClearBit(end);
        }
        for (int cell = 0; cell < copy; cell++) {
            counts[cell] += counts[copy + cell] + counts[2 * copy + cell] + counts[3 * copy + cell];
        }
        return Arrays.copyOf(counts, size());
    }

    private void count(byte[] first, byte[] second, byte[] third, int start, int end, long copies, int[] counts) {
        int mask = counts.length - 1;
        int at = start;
        for (; at <= end - Long.BYTES; at += Long.BYTES) {
            long a = (long) LONGS.get(first, at);
            long b = (long) LONGS.get(second, at);
            long c = (long) LONGS.get(third, at);
            add(cells(a, b, c) + copies, counts, mask);
            add(cells(a >>> 8, b >>> 8, c >>> 8) + copies, counts, mask);
        }
        for (; at < end; at++) {
            counts[(int) cells(first[at], second[at], third[at]) & mask]++;
        }
    }

    private static void add(long cells, int[] counts, int mask) {
        counts[(int) cells & mask]++;
        counts[(int) (cells >>> 16) & mask]++;
        counts[(int) (cells >>> 32) & mask]++;
        counts[(int) (cells >>> 48) & mask]++;
    }

    /** The cells of four pixels at once, from the low byte of each 16 bits. */
    private long cells(long a, long b, long c) {
        return (quantised(a) * levels + quantised(b)) * levels + quantised(c);
    }

    /** ⌈(g + 1)·G / 256⌉ − 1 is ⌊(g·G + G − 1) / 256⌋. */
    private long quantised(long values) {
        return (((values & LOW_BYTES) * levels + (levels - 1) * LANES) >>> 8) & LOW_BYTES;
    }
}
