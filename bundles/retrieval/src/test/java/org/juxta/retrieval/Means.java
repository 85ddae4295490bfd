package org.juxta.retrieval;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;

/** A descriptor that learns: the mean of each band, less the mean over the sample. It counts its work. */
final class Means implements ImageDescriptor, Describer {
    final AtomicInteger described = new AtomicInteger();
    volatile int learnedFrom;
    volatile float gain = 1;
    volatile Runnable onTile = () -> {};

    @Override
    public String name() {
        return "means";
    }

    @Override
    public String description() {
        return "Centred means";
    }

    @Override
    public Describer describer(Arguments arguments) {
        return this;
    }

    @Override
    public int length() {
        return 3;
    }

    @Override
    public String entry(int index) {
        return "band " + index;
    }

    @Override
    public Metric metric() {
        return Metric.SQUARED_EUCLIDEAN;
    }

    @Override
    public float[] describe(Pixels pixels) {
        // The probe is larger than any picture of the tests.
        if (pixels.width() < 64) {
            described.incrementAndGet();
            onTile.run();
        }
        float[] means = new float[3];
        for (int band = 0; band < 3; band++) {
            for (byte level : pixels.plane(band % pixels.bands())) {
                means[band] += gain * (level & 0xFF) / (pixels.width() * pixels.height());
            }
        }
        return means;
    }

    @Override
    public int sampleSize() {
        return 12;
    }

    @Override
    public byte[] learn(List<float[]> sample, Job job) {
        learnedFrom = sample.size();
        return new byte[] {
            (byte) sample.stream().mapToDouble(means -> means[0]).average().orElseThrow()
        };
    }

    @Override
    public Embedding embedding(byte[] learned) {
        return new Embedding() {
            @Override
            public int length() {
                return 2;
            }

            @Override
            public float[] embed(float[] means) {
                return new float[] {means[0] / (1 + (learned[0] & 0xFF)), (means[1] - means[2]) / 100};
            }
        };
    }
}
