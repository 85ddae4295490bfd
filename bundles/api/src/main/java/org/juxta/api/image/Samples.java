package org.juxta.api.image;

/**
 * One band at full depth, row by row. Palette indices and ids are as stored, scans have their rescaling applied, and
 * NaN stands for no data.
 */
public final class Samples {
    private final int width;
    private final int height;
    private final double[] values;

    /** Keeps the array. */
    public Samples(int width, int height, double[] values) {
        if (values.length != (long) width * height) {
            throw new IllegalArgumentException(values.length + " values for " + width + " by " + height + " pixels");
        }
        this.width = width;
        this.height = height;
        this.values = values;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The array itself, with pixel (x, y) at {@code y * width + x}. */
    public double[] values() {
        return values;
    }
}
