package org.juxta.descriptor.pixels;

/** The slope of brightness at each pixel, by Scharr's operator, in levels per two pixels. */
final class Edges {
    static final Cuts STRENGTH = Cuts.ofSize("edge", 1.5, 6, 20);
    /** The strength of a pixel that has no data, or is next to one. */
    static final int UNKNOWN = -1;

    private static final int[] TYPICAL_STRENGTHS = {1, 4, 12, 36};

    final Plane alongX;
    final Plane alongY;
    final byte[] strengths;
    final byte[] directions;

    Edges(Plane brightness) {
        int width = brightness.width;
        float[] values = brightness.values;
        alongX = new Plane(width, brightness.height);
        alongY = new Plane(width, brightness.height);
        strengths = new byte[values.length];
        directions = new byte[values.length];
        for (int y = 0; y < brightness.height; y++) {
            int above = brightness.row(y - 1);
            int row = brightness.row(y);
            int below = brightness.row(y + 1);
            float sum = 3 * (values[above] + values[below]) + 10 * values[row];
            float rise = values[below] - values[above];
            float leftSum = sum;
            float leftRise = rise;
            for (int x = 0; x < width; x++) {
                int right = Math.min(x + 1, width - 1);
                float rightSum = 3 * (values[above + right] + values[below + right]) + 10 * values[row + right];
                float rightRise = values[below + right] - values[above + right];
                alongX.values[row + x] = (rightSum - leftSum) * 0.0625f;
                alongY.values[row + x] = (3 * (leftRise + rightRise) + 10 * rise) * 0.0625f;
                leftSum = sum;
                sum = rightSum;
                leftRise = rise;
                rise = rightRise;
            }
        }
        classify(values, alongX.values, alongY.values);
    }

    private void classify(float[] values, float[] xs, float[] ys) {
        for (int at = 0; at < xs.length; at++) {
            float size = (float) Math.sqrt(xs[at] * xs[at] + ys[at] * ys[at]);
            strengths[at] = (byte) (Float.isNaN(size + values[at]) ? UNKNOWN : STRENGTH.level(size));
            directions[at] = (byte) Directions.of(xs[at], ys[at]);
        }
    }

    /** A slope in the middle of a level of strength. */
    static int typical(int strength) {
        return TYPICAL_STRENGTHS[strength];
    }
}
