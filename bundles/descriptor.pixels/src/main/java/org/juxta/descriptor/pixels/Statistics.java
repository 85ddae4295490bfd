package org.juxta.descriptor.pixels;

import java.util.List;
import java.util.function.Function;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.Metric;
import org.juxta.api.image.Pixels;

/** Figures in unlike units. Each is measured in its standard deviations over the collection, and their gaps add up. */
record Statistics(List<String> names, Function<Pixels, float[]> figures) implements Describer {
    private static final int SAMPLE = 1_000;
    /** A figure that varies less than this is constant. */
    private static final float ROUNDING = 1e-8f;

    @Override
    public int length() {
        return names.size();
    }

    @Override
    public String entry(int index) {
        return names.get(index);
    }

    @Override
    public Metric metric() {
        return Metric.MANHATTAN;
    }

    @Override
    public float[] describe(Pixels pixels) {
        return figures.apply(pixels);
    }

    @Override
    public int sampleSize() {
        return SAMPLE;
    }

    @Override
    public byte[] learn(List<float[]> sample, Job job) {
        Spread spread = new Spread(sample, length());
        return Matrices.encode(spread.means, spread.variances);
    }

    @Override
    public Embedding embedding(byte[] learned) {
        float[][] rows = Matrices.decode(learned, 2, length());
        float[] means = rows[0];
        float[] variances = rows[1];
        return new Embedding() {
            @Override
            public int length() {
                return means.length;
            }

            @Override
            public float[] embed(float[] description) {
                float[] scores = Matrices.minus(description, means);
                for (int entry = 0; entry < scores.length; entry++) {
                    scores[entry] /= variances[entry] > ROUNDING ? (float) Math.sqrt(variances[entry]) : 1;
                }
                return scores;
            }

            /** Positive where both images stray from the collection in the same direction. */
            @Override
            public float[] agreement(float[] description, float[] other) {
                float[] products = embed(description);
                float[] others = embed(other);
                for (int entry = 0; entry < products.length; entry++) {
                    products[entry] *= others[entry];
                }
                return products;
            }
        };
    }
}
