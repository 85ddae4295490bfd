package org.juxta.imaging.raster;

import java.util.BitSet;
import org.juxta.api.image.Stretch;

/** Values of any depth. A double holds 32-bit ids exactly. */
public final class DeepPlane implements Plane {
    private final double[] values;

    public DeepPlane(double[] values) {
        this.values = values;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public double get(int pixel) {
        return values[pixel];
    }

    @Override
    public Plane gather(int width, int height, int first, int stepX, int stepY) {
        double[] gathered = new double[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0, from = first + y * stepY; x < width; x++, from += stepX) {
                gathered[y * width + x] = values[from];
            }
        }
        return new DeepPlane(gathered);
    }

    @Override
    public byte[] levels(Stretch stretch, boolean inverted) {
        byte[] levels = new byte[values.length];
        int flip = inverted ? 0xFF : 0;
        for (int pixel = 0; pixel < levels.length; pixel++) {
            levels[pixel] = (byte) (stretch.level(values[pixel]) ^ flip);
        }
        return levels;
    }

    @Override
    public double[] values(double nodata) {
        return Double.isNaN(nodata) ? values : Plane.super.values(nodata);
    }

    @Override
    public void mark(double value, BitSet marks) {
        boolean nan = Double.isNaN(value);
        for (int pixel = 0; pixel < values.length; pixel++) {
            if (nan ? Double.isNaN(values[pixel]) : values[pixel] == value) {
                marks.set(pixel);
            }
        }
    }
}
