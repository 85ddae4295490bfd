package org.juxta.imaging.raster;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;

/** How one value is stored. */
public record SampleType(Kind kind, int bytes) {
    public static final SampleType BYTE = new SampleType(Kind.UNSIGNED, 1);

    public enum Kind {
        UNSIGNED,
        SIGNED,
        FLOAT
    }

    public static SampleType of(Kind kind, int bits) throws IOException {
        if (!(bits == 32 || bits == 64 || (kind != Kind.FLOAT && (bits == 8 || bits == 16)))) {
            throw new IOException(
                    kind.name().toLowerCase(Locale.ROOT) + " samples of " + bits + " bits are not supported");
        }
        return new SampleType(kind, bits / Byte.SIZE);
    }

    public boolean isByte() {
        return kind == Kind.UNSIGNED && bytes == 1;
    }

    /** The plane whose pixel (x, y) is sample number {@code first + x * stepX + y * stepY} of the data. */
    public Plane plane(ByteBuffer data, int width, int height, int first, int stepX, int stepY) {
        if (isByte()) {
            return new BytePlane(data.array()).gather(width, height, data.arrayOffset() + first, stepX, stepY);
        }
        double[] values = new double[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0, from = first + y * stepY; x < width; x++, from += stepX) {
                values[y * width + x] = value(data, from * bytes);
            }
        }
        return new DeepPlane(values);
    }

    public double value(ByteBuffer data, int offset) {
        if (kind == Kind.FLOAT) {
            return bytes == Float.BYTES ? data.getFloat(offset) : data.getDouble(offset);
        }
        long value = integer(data, offset);
        return value < 0 && kind == Kind.UNSIGNED ? value + Math.scalb(1.0, bytes * Byte.SIZE) : (double) value;
    }

    /** The bits of a sample, as a signed number. */
    public long integer(ByteBuffer data, int offset) {
        return switch (bytes) {
            case 1 -> data.get(offset);
            case 2 -> data.getShort(offset);
            case 4 -> data.getInt(offset);
            default -> data.getLong(offset);
        };
    }

    public void putInteger(ByteBuffer data, int offset, long value) {
        switch (bytes) {
            case 1 -> data.put(offset, (byte) value);
            case 2 -> data.putShort(offset, (short) value);
            case 4 -> data.putInt(offset, (int) value);
            default -> data.putLong(offset, value);
        }
    }

    /** The samples of several planes, pixel by pixel. */
    public static byte[] interleave(byte[][] planes) {
        byte[] bytes = new byte[planes.length * planes[0].length];
        for (int band = 0; band < planes.length; band++) {
            for (int pixel = 0; pixel < planes[band].length; pixel++) {
                bytes[pixel * planes.length + band] = planes[band][pixel];
            }
        }
        return bytes;
    }
}
