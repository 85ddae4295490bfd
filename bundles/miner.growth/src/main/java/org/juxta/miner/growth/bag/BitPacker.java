package org.juxta.miner.growth.bag;

/**
 * Squeezes out of bit sets the positions that a mask lacks. Java 17 has no {@code Long.compress}, so each bit is moved
 * by the powers of two that add up to the number of gaps below it. Not thread-safe.
 */
final class BitPacker {
    private static final int STEPS = 6;

    private long[] moves = {};
    private int[] lengths = {};
    private int words;

    void prepare(long[] masks, int offset, int wordCount) {
        words = wordCount;
        if (lengths.length < words) {
            lengths = new int[words];
            moves = new long[STEPS * words];
        }
        for (int word = 0; word < words; word++) {
            long mask = masks[offset + word];
            lengths[word] = Long.bitCount(mask);
            long gaps = ~mask << 1;
            for (int step = 0; step < STEPS; step++) {
                long odd = runningParity(gaps);
                long moving = odd & mask;
                moves[STEPS * word + step] = moving;
                mask = (mask ^ moving) | (moving >>> (1 << step));
                gaps &= ~odd;
            }
        }
    }

    /** Packs a subset of the mask, in place: {@code to} is at most {@code from}. */
    void pack(long[] bits, int from, int to) {
        int next = to;
        long pending = 0;
        int filled = 0;
        for (int word = 0; word < words; word++) {
            long packed = bits[from + word];
            for (int step = 0; step < STEPS; step++) {
                long moving = packed & moves[STEPS * word + step];
                packed = (packed ^ moving) | (moving >>> (1 << step));
            }
            pending |= packed << filled;
            if (filled + lengths[word] >= Long.SIZE) {
                bits[next++] = pending;
                pending = packed >>> 1 >>> (Long.SIZE - 1 - filled);
            }
            filled = (filled + lengths[word]) & (Long.SIZE - 1);
        }
        if (filled > 0) {
            bits[next] = pending;
        }
    }

    private static long runningParity(long bits) {
        long parity = bits;
        for (int step = 0; step < STEPS; step++) {
            parity ^= parity << (1 << step);
        }
        return parity;
    }
}
