package org.juxta.descriptor.pixels;

import java.util.List;

/** The mean and the variance of each entry over a sample. */
final class Spread {
    final float[] means;
    final float[] variances;

    Spread(List<float[]> sample, int length) {
        int count = Math.max(1, sample.size());
        double[] sums = new double[length];
        for (float[] row : sample) {
            for (int entry = 0; entry < length; entry++) {
                sums[entry] += row[entry];
            }
        }
        means = new float[length];
        for (int entry = 0; entry < length; entry++) {
            means[entry] = (float) (sums[entry] / count);
        }
        variances = new float[length];
        for (float[] row : sample) {
            for (int entry = 0; entry < length; entry++) {
                float deviation = row[entry] - means[entry];
                variances[entry] += deviation * deviation / count;
            }
        }
    }
}
