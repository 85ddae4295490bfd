package org.juxta.imaging;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Writes volumes of 16-bit values with a slope of 2 and an intercept of -1. */
final class Nifti {
    private Nifti() {}

    /** {@code affine} has a row for each of right, front and up, and a column for each stored axis. */
    static byte[] of(int version, ByteOrder order, int[] sizes, double[][] affine, int[] values) {
        int start = version == 1 ? 352 : 544;
        ByteBuffer out =
                ByteBuffer.allocate(start + 2 * values.length).order(order).putInt(0, start - 4);
        out.put(version == 1 ? 344 : 4, ("n+" + version).getBytes(StandardCharsets.US_ASCII));
        if (version == 1) {
            out.putShort(40, (short) sizes.length).putShort(70, (short) 4).putShort(254, (short) 1);
            out.putFloat(108, start).putFloat(112, 2).putFloat(116, -1);
            IntStream.range(0, sizes.length).forEach(axis -> out.putShort(42 + 2 * axis, (short) sizes[axis]));
            IntStream.range(0, 9)
                    .forEach(at -> out.putFloat(280 + at / 3 * 16 + at % 3 * 4, (float) affine[at / 3][at % 3]));
        } else {
            out.putLong(16, sizes.length).putShort(12, (short) 4).putInt(348, 1);
            out.putLong(168, start).putDouble(176, 2).putDouble(184, -1);
            IntStream.range(0, sizes.length).forEach(axis -> out.putLong(24 + 8 * axis, sizes[axis]));
            IntStream.range(0, 9).forEach(at -> out.putDouble(400 + at / 3 * 32 + at % 3 * 8, affine[at / 3][at % 3]));
        }
        IntStream.range(0, values.length).forEach(at -> out.putShort(start + 2 * at, (short) values[at]));
        return out.array();
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
