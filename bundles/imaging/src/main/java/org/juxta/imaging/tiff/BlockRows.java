package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.stream.ImageInputStream;
import org.juxta.imaging.raster.SampleType;

/** The shape of one block, and the steps from its expanded bytes to whole samples. */
record BlockRows(int width, int height, int samples, int bits, SampleType type, ByteOrder order) {
    private static final int DIFFERENCES = 2;
    private static final int FLOAT_DIFFERENCES = 3;

    int packedRowBytes() {
        return (int) (((long) width * samples * bits + 7) / 8);
    }

    int packedBytes() {
        return packedRowBytes() * height;
    }

    private int wholeBytes() {
        return width * height * samples * type.bytes();
    }

    byte[] filled(double value) {
        ByteBuffer data = ByteBuffer.allocate(wholeBytes()).order(order);
        long pattern = type.kind() != SampleType.Kind.FLOAT
                ? (long) value
                : type.bytes() == Float.BYTES ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
        for (int at = 0; at < data.limit(); at += type.bytes()) {
            type.putInteger(data, at, pattern);
        }
        return data.array();
    }

    byte[] restore(byte[] bytes, int predictor) throws IOException {
        if (bits % Byte.SIZE != 0) {
            return widen(bytes);
        }
        if (predictor == DIFFERENCES) {
            sum(bytes, type);
        } else if (predictor == FLOAT_DIFFERENCES) {
            sum(bytes, SampleType.BYTE);
            return joinBytes(bytes);
        }
        return bytes;
    }

    private byte[] widen(byte[] packed) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(wholeBytes()).order(order);
        try (ImageInputStream in = new ByteArrayImageInputStream(packed)) {
            for (int row = 0, at = 0; row < height; row++) {
                in.seek((long) row * packedRowBytes());
                for (int sample = 0; sample < width * samples; sample++, at += type.bytes()) {
                    type.putInteger(data, at, in.readBits(bits));
                }
            }
        }
        return data.array();
    }

    /** Each value is stored as its difference from the one a pixel before. */
    private void sum(byte[] bytes, SampleType unit) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(order);
        int step = samples * unit.bytes();
        for (int row = 0; row < height; row++) {
            int end = (row + 1) * packedRowBytes();
            for (int at = row * packedRowBytes() + step; at < end; at += unit.bytes()) {
                unit.putInteger(data, at, unit.integer(data, at) + unit.integer(data, at - step));
            }
        }
    }

    /** A row holds the highest bytes of all its values first, then the next ones, and so on. */
    private byte[] joinBytes(byte[] split) {
        byte[] joined = new byte[split.length];
        int size = type.bytes();
        int count = width * samples;
        for (int start = 0; start < packedBytes(); start += count * size) {
            for (int rank = 0; rank < size; rank++) {
                int place = order.equals(ByteOrder.BIG_ENDIAN) ? rank : size - 1 - rank;
                for (int value = 0; value < count; value++) {
                    joined[start + value * size + place] = split[start + rank * count + value];
                }
            }
        }
        return joined;
    }
}
