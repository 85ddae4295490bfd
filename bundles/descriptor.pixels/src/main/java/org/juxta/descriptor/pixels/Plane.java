package org.juxta.descriptor.pixels;

import java.util.BitSet;
import org.juxta.api.image.Pixels;

/** One number for each pixel. NaN marks a pixel without data, and spreads to all that is computed from it. */
final class Plane {
    final int width;
    final int height;
    final float[] values;

    Plane(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
    }

    /** The brightness of an image, from 0 to 255. */
    static Plane brightness(Pixels pixels) {
        return mix(pixels, 1, 2, 1);
    }

    /** A mixture of the three bands, with so many quarters of each. */
    static Plane mix(Pixels pixels, int red, int green, int blue) {
        byte[][] bands = Bands.of(pixels);
        byte[] reds = bands[0];
        byte[] greens = bands[1];
        byte[] blues = bands[2];
        Plane plane = new Plane(pixels.width(), pixels.height());
        float[] values = plane.values;
        for (int at = 0; at < values.length; at++) {
            values[at] = 0.25f * (red * (reds[at] & 0xFF) + green * (greens[at] & 0xFF) + blue * (blues[at] & 0xFF));
        }
        BitSet missing = pixels.missing();
        for (int at = missing.nextSetBit(0); at >= 0; at = missing.nextSetBit(at + 1)) {
            values[at] = Float.NaN;
        }
        return plane;
    }

    /** Where a row starts. The outermost rows repeat beyond the border. */
    int row(int y) {
        return Math.max(0, Math.min(y, height - 1)) * width;
    }

    /** The mean of each 3 × 3 pixels, weighted 1, 2, 1 both ways. */
    Plane smoothed() {
        Plane smooth = new Plane(width, height);
        for (int y = 0; y < height; y++) {
            int above = row(y - 1);
            int row = row(y);
            int below = row(y + 1);
            float here = values[above] + 2 * values[row] + values[below];
            float left = here;
            for (int x = 1; x < width; x++) {
                float right = values[above + x] + 2 * values[row + x] + values[below + x];
                smooth.values[row + x - 1] = (left + 2 * here + right) * 0.0625f;
                left = here;
                here = right;
            }
            smooth.values[row + width - 1] = (left + 3 * here) * 0.0625f;
        }
        return smooth;
    }

    /** The mean of each block of 2 × 2 pixels, over those that have data. */
    Plane halved() {
        Plane half = new Plane((width + 1) / 2, (height + 1) / 2);
        for (int y = 0; y < half.height; y++) {
            int upper = row(2 * y);
            int lower = row(2 * y + 1);
            for (int x = 0; x < half.width; x++) {
                int right = Math.min(2 * x + 1, width - 1);
                half.values[y * half.width + x] = mean(
                        values[upper + 2 * x], values[upper + right], values[lower + 2 * x], values[lower + right]);
            }
        }
        return half;
    }

    private static float mean(float a, float b, float c, float d) {
        // Diagonals first, so that a turned block is rounded alike.
        float sum = (a + d) + (b + c);
        return Float.isNaN(sum) ? meanOfKnown(a, b, c, d) : sum * 0.25f;
    }

    private static float meanOfKnown(float... values) {
        float sum = 0;
        int known = 0;
        for (float value : values) {
            if (!Float.isNaN(value)) {
                sum += value;
                known++;
            }
        }
        return sum / known;
    }
}
