package org.juxta.imaging.tiff;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * TIFF's LZW. Each string of the table is a piece of what has been expanded so far, and is copied from there. The
 * single bytes stand before that, so that they take no branch of their own, which no processor could predict.
 */
final class Lzw {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int LEAST_BITS = 9;
    private static final int MOST_BITS = 12;
    private static final int CODES = 1 << MOST_BITS;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final VarHandle BITS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private Lzw() {}

    static byte[] expand(byte[] stored, int length) throws IOException {
        if (stored.length > 1 && stored[0] == 0 && (stored[1] & 1) == 1) {
            throw new IOException("the LZW of TIFF 5 is not supported; convert it, as with gdal_translate");
        }
        byte[] in = Arrays.copyOf(stored, stored.length + Integer.BYTES);
        byte[] out = new byte[CLEAR + length + CODES];
        int[] starts = new int[CODES + 1];
        char[] lengths = new char[CODES + 1];
        for (int code = 0; code < CLEAR; code++) {
            out[code] = (byte) code;
            starts[code] = code;
            lengths[code] = 1;
        }
        int next = END + 1;
        int width = LEAST_BITS;
        long bit = 0;
        for (int at = CLEAR; at < CLEAR + length; ) {
            int code = ((int) BITS.get(in, (int) (bit >>> 3)) << (bit & 7)) >>> (Integer.SIZE - width);
            bit += width;
            if (code == END || bit > (long) Byte.SIZE * stored.length) {
                throw new EOFException();
            }
            if (code == CLEAR) {
                next = END + 1;
                width = LEAST_BITS;
                continue;
            }
            if (code >= next) {
                throw new IOException("its compressed data is damaged (an LZW code is out of range)");
            }
            int count = lengths[code];
            if (count <= Long.BYTES) {
                WORDS.set(out, at, (long) WORDS.get(out, starts[code]));
            } else {
                System.arraycopy(out, starts[code], out, at, count);
            }
            // The newest string ends with the first byte of whatever follows it: here, its own.
            if (code == next - 1) {
                out[at + count - 1] = out[at];
            }
            if (next <= CODES) {
                starts[next] = at;
                lengths[next++] = (char) (count + 1);
            }
            if (next == 1 << width && width < MOST_BITS) {
                width++;
            }
            at += count;
        }
        return Arrays.copyOfRange(out, CLEAR, CLEAR + length);
    }
}
