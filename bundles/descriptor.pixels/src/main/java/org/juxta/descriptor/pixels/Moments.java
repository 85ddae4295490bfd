package org.juxta.descriptor.pixels;

/**
 * The first three moments of some values, all in their unit.
 *
 * @param skew the cube root of the third central moment
 */
record Moments(float mean, float deviation, float skew) {
    /** Leaves out NaN. */
    static Moments of(float[] values) {
        double sum = 0;
        int count = 0;
        for (float value : values) {
            if (!Float.isNaN(value)) {
                sum += value;
                count++;
            }
        }
        double mean = sum / count;
        double squares = 0;
        double cubes = 0;
        for (float value : values) {
            if (!Float.isNaN(value)) {
                double deviation = value - mean;
                squares += deviation * deviation;
                cubes += deviation * deviation * deviation;
            }
        }
        return new Moments((float) mean, (float) Math.sqrt(squares / count), (float) StrictMath.cbrt(cubes / count));
    }
}
