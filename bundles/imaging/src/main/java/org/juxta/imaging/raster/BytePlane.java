package org.juxta.imaging.raster;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.juxta.api.image.Stretch;

/** Values from 0 to 255. */
public final class BytePlane implements Plane {
    private final byte[] bytes;

    public BytePlane(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Plane[] all(byte[][] planes) {
        return Arrays.stream(planes).map(BytePlane::new).toArray(Plane[]::new);
    }

    @Override
    public int size() {
        return bytes.length;
    }

    @Override
    public double get(int pixel) {
        return bytes[pixel] & 0xFF;
    }

    @Override
    public Plane gather(int width, int height, int first, int stepX, int stepY) {
        byte[] gathered = new byte[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0, from = first + y * stepY; x < width; x++, from += stepX) {
                gathered[y * width + x] = bytes[from];
            }
        }
        return new BytePlane(gathered);
    }

    @Override
    public byte[] levels(Stretch stretch, boolean inverted) {
        if (stretch.low() == 0 && stretch.high() == 255 && !inverted) {
            return bytes;
        }
        byte[] table = new DeepPlane(IntStream.range(0, 256).asDoubleStream().toArray()).levels(stretch, inverted);
        byte[] levels = new byte[bytes.length];
        for (int pixel = 0; pixel < levels.length; pixel++) {
            levels[pixel] = table[bytes[pixel] & 0xFF];
        }
        return levels;
    }

    @Override
    public void mark(double value, BitSet marks) {
        int wanted = (int) value;
        for (int pixel = 0; wanted == value && pixel < bytes.length; pixel++) {
            if ((bytes[pixel] & 0xFF) == wanted) {
                marks.set(pixel);
            }
        }
    }
}
