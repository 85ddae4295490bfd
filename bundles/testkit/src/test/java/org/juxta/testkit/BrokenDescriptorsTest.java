package org.juxta.testkit;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.testkit.Proofs.Fault;
import org.juxta.testkit.junit.ImageDescriptorContract;

/** A descriptor of the first pixel, which is lawful, and ways of breaking it. */
class BrokenDescriptorsTest extends ImageDescriptorContract {
    private static float[] corner(Pixels pixels) {
        return new float[] {pixels.plane(0)[0] & 0xFF};
    }

    private record Lambdas(String name, String entryName, Function<Pixels, float[]> work, Supplier<byte[]> lesson)
            implements ImageDescriptor, Describer {
        @Override
        public String description() {
            return "The first pixel";
        }

        @Override
        public Describer describer(Arguments arguments) {
            return this;
        }

        @Override
        public int length() {
            return 1;
        }

        @Override
        public String entry(int index) {
            return entryName;
        }

        @Override
        public Metric metric() {
            return Metric.CHI_SQUARE;
        }

        @Override
        public float[] describe(Pixels pixels) {
            return work.apply(pixels);
        }

        @Override
        public byte[] learn(List<float[]> sample, Job job) {
            return lesson.get();
        }
    }

    @Override
    protected ImageDescriptor descriptor() {
        return new Lambdas("corner", "value", BrokenDescriptorsTest::corner, () -> new byte[0]);
    }

    private static List<Law> laws(String name, String entry, Function<Pixels, float[]> work, Supplier<byte[]> lesson) {
        return DescriptorLaws.of(new Lambdas(name, entry, work, lesson), List.of(Arguments.NONE));
    }

    private static List<Law> laws(Function<Pixels, float[]> work) {
        return laws("corner", "value", work, () -> new byte[0]);
    }

    @TestFactory
    Stream<DynamicTest> eachLawCatchesItsFault() {
        AtomicInteger calls = new AtomicInteger();
        return Proofs.of(
                new Fault(
                        "has a name",
                        laws("Corner", "value", BrokenDescriptorsTest::corner, () -> new byte[0]),
                        "'Corner'"),
                new Fault(
                        "gives each entry",
                        laws("corner", " ", BrokenDescriptorsTest::corner, () -> new byte[0]),
                        "blank"),
                new Fault("tells some", laws(pixels -> new float[] {1}), "distance 0"),
                new Fault(
                        "tells some",
                        laws(pixels -> {
                            throw new InputException("no");
                        }),
                        "refused"),
                new Fault("answers any", laws(pixels -> new float[] {Float.NaN}), "the entry NaN"),
                new Fault("answers any", laws(pixels -> new float[2]), "2 entries, not 1"),
                new Fault("leaves the pixels", laws(pixels -> new float[] {pixels.plane(0)[0]++}), "wrote into"),
                new Fault(
                        "does not look",
                        laws(pixels -> new float[] {pixels.plane(0)[pixels.plane(0).length - 1]}),
                        "missing pixels change"),
                new Fault("describes alike", laws(pixels -> new float[] {calls.incrementAndGet()}), "other answers"),
                new Fault("learns alike", laws(pixels -> new float[] {-1}), "a vector has the entry -1"),
                new Fault(
                        "learns alike",
                        laws("corner", "value", BrokenDescriptorsTest::corner, () ->
                                new byte[] {(byte) calls.incrementAndGet()}),
                        "other bytes"));
    }
}
