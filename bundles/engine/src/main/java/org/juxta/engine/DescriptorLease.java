package org.juxta.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Pixels;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedDescriptor;

/** An image descriptor in the hands of one job. */
final class DescriptorLease implements LeasedDescriptor {
    private static final String DEFAULT_DESCRIPTOR = "neighbour-rules";

    private final Registration<ImageDescriptor> descriptor;
    private final Job job;
    private final Arguments settings;
    private final Describer describer;
    private final int length;
    private final Metric metric;

    DescriptorLease(Catalogue catalogue, Choice choice, Job job) {
        this.job = job;
        descriptor = catalogue.find(Kind.DESCRIPTOR, choice.name().orElse(DEFAULT_DESCRIPTOR));
        catalogue.requireTaken(choice.arguments(), Kind.DESCRIPTOR, descriptor.name(), List.of(descriptor));
        Arguments arguments = descriptor.lease(choice.arguments(), job);
        Map<String, String> values = new TreeMap<>();
        for (Parameter<?> parameter : call(descriptor.extension()::parameters)) {
            arguments.find(parameter).ifPresent(value -> values.put(parameter.name(), value.toString()));
        }
        settings = new Arguments(values);
        describer = call(() -> descriptor.extension().describer(arguments));
        length = call(describer::length);
        metric = call(describer::metric);
    }

    @Override
    public String name() {
        return descriptor.name();
    }

    @Override
    public String version() {
        return descriptor.origin().version();
    }

    @Override
    public Arguments settings() {
        return settings;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public Metric metric() {
        return metric;
    }

    @Override
    public String entry(int index) {
        return call(() -> describer.entry(index));
    }

    @Override
    public float[] describe(Pixels pixels) {
        if (pixels.missing().nextClearBit(0) >= pixels.width() * pixels.height()) {
            throw new InputException("no pixel has data");
        }
        return checked(call(() -> describer.describe(pixels)), length, false);
    }

    @Override
    public int sampleSize() {
        return call(describer::sampleSize);
    }

    @Override
    public byte[] learn(List<float[]> sample, Job learning) {
        List<float[]> sorted = sample.stream().sorted(Arrays::compare).toList();
        return call(() -> describer.learn(sorted, learning));
    }

    @Override
    public Embedding embedding(byte[] learned) {
        Embedding embedding = call(() -> describer.embedding(learned));
        int embedded = call(embedding::length);
        return new Embedding() {
            @Override
            public int length() {
                return embedded;
            }

            @Override
            public float[] embed(float[] description) {
                return checked(call(() -> embedding.embed(description)), embedded, metric == Metric.CHI_SQUARE);
            }

            @Override
            public float[] agreement(float[] description, float[] other) {
                return checked(call(() -> embedding.agreement(description, other)), length, false);
            }
        };
    }

    private <T> T call(Supplier<T> work) {
        T answer = descriptor.call(job, () -> Objects.requireNonNull(work.get(), "it answered null"));
        job.check();
        return answer;
    }

    private float[] checked(float[] vector, int expected, boolean unsigned) {
        if (vector.length != expected) {
            throw descriptor.fault("gave " + vector.length + " entries in place of " + expected);
        }
        for (float value : vector) {
            if (!Float.isFinite(value) || (unsigned && value < 0)) {
                throw descriptor.fault("gave the entry " + value + ", which its distance cannot use");
            }
        }
        return vector;
    }
}
