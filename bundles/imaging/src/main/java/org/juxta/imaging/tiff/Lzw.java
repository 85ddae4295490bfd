package org.juxta.imaging.tiff;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** TIFF's LZW. Each string of the table is a piece of what has been expanded so far, so it is copied from there. */
final class Lzw {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int LEAST_BITS = 9;
    private static final int MOST_BITS = 12;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private Lzw() {}

    static byte[] expand(byte[] stored, int length) throws IOException {
        if (stored.length > 1 && stored[0] == 0 && (stored[1] & 1) == 1) {
            throw new IOException("the LZW of TIFF 5 is not supported; convert it, as with gdal_translate");
        }
        byte[] out = new byte[length];
        // A string starts where the code before its own was expanded, and ends one byte after the next one starts.
        int[] starts = new int[(1 << MOST_BITS) + 1];
        int next = END;
        int width = LEAST_BITS;
        int bits = 0;
        int held = 0;
        for (int read = 0, at = 0; at < length; ) {
            for (; held < width; held += Byte.SIZE) {
                if (read == stored.length) {
                    throw new EOFException();
                }
                bits = (bits << Byte.SIZE) | (stored[read++] & 0xFF);
            }
            held -= width;
            int code = (bits >>> held) & ((1 << width) - 1);
            if (code == CLEAR) {
                next = END;
                width = LEAST_BITS;
                continue;
            }
            if (next < 1 << MOST_BITS) {
                starts[++next] = at;
                width += next == (1 << width) - 1 && width < MOST_BITS ? 1 : 0;
            }
            if (code < CLEAR) {
                out[at++] = (byte) code;
            } else if (code == END) {
                throw new EOFException();
            } else if (code < next) {
                at += copy(out, starts[code], at, Math.min(length - at, starts[code + 1] + 1 - starts[code]));
            } else {
                throw new IOException("its compressed data is damaged (an LZW code is out of range)");
            }
        }
        return out;
    }

    /** The last byte of a string may be the first of its copy. Most strings are short, and go as one word. */
    private static int copy(byte[] out, int from, int to, int count) {
        if (count <= Long.BYTES && to <= out.length - Long.BYTES) {
            WORDS.set(out, to, (long) WORDS.get(out, from));
        } else {
            System.arraycopy(out, from, out, to, count);
        }
        out[to + count - 1] = out[from + count - 1];
        return count;
    }
}
