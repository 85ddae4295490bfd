package org.juxta.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Window;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.Proofs.Fault;
import org.juxta.testkit.junit.ExtractorContract;

/** An extractor of the first pixel, which is lawful, and ways of breaking it. */
class BrokenExtractorsTest extends ExtractorContract {
    private static final Finder CORNER =
            (image, rendering) -> dot("level-" + image.pixels(rendering).plane(0)[0], 0);

    private record Lambdas(String name, Supplier<Finder> finders, UnaryOperator<SceneCollection> last)
            implements Extractor {
        @Override
        public String description() {
            return "The first pixel";
        }

        @Override
        public Finder finder(Arguments arguments, Job job) {
            return finders.get();
        }

        @Override
        public SceneCollection finish(SceneCollection scenes, Arguments arguments, Job job) {
            return last.apply(scenes);
        }
    }

    @Override
    protected Extractor extractor() {
        return new Lambdas("corner", () -> CORNER, scenes -> scenes);
    }

    private static List<Found> dot(String label, double x) {
        return List.of(new Found(label, Box.point(x, 0)));
    }

    private static List<Law> laws(String name, Supplier<Finder> finders, UnaryOperator<SceneCollection> last) {
        return ExtractorLaws.of(new Lambdas(name, finders, last), List.of(Arguments.NONE));
    }

    private static List<Law> finding(Finder finder) {
        return laws("corner", () -> finder, scenes -> scenes);
    }

    private static List<Law> finishing(UnaryOperator<SceneCollection> last) {
        return laws("corner", () -> CORNER, last);
    }

    private static Finder counting() {
        AtomicInteger seen = new AtomicInteger();
        return (image, rendering) -> dot("number-" + seen.incrementAndGet(), 0);
    }

    @TestFactory
    Stream<DynamicTest> eachLawCanFail() {
        return Proofs.of(
                new Fault("has a name", laws("Corner", () -> CORNER, scenes -> scenes), "'Corner'"),
                new Fault("finds an object", finding((image, rendering) -> List.of()), "finds nothing"),
                new Fault(
                        "answers any image",
                        finding((image, rendering) ->
                                dot("green-" + image.pixels(rendering).plane(1)[0], 0)),
                        "ArrayIndexOutOfBounds",
                        "grey image, 1 by 1, black"),
                new Fault(
                        "answers any image",
                        finding((image, rendering) -> dot(
                                "tile-"
                                        + image.samples(new Window(0, 0, 2, 2), 0)
                                                .values()[0],
                                0)),
                        "reaches beyond"),
                new Fault("gives labelled", finding((image, rendering) -> dot(" ", 0)), "blank label"),
                new Fault("gives labelled", finding((image, rendering) -> dot("dot", 16)), "lies beyond the image"),
                new Fault("gives labelled", finding((image, rendering) -> dot("dot", Double.NaN)), "NaN"),
                new Fault(
                        "leaves the pixels",
                        finding((image, rendering) -> {
                            Arrays.fill(image.pixels(rendering).plane(0), (byte) 0);
                            return List.of();
                        }),
                        "wrote into"),
                new Fault(
                        "finds the same", laws("corner", BrokenExtractorsTest::counting, scenes -> scenes), "number-2"),
                new Fault("keeps each scene", finishing(scenes -> new SceneBuilder().build()), "0 scenes of 1"),
                new Fault(
                        "keeps each scene",
                        finishing(scenes -> scenes.withDescriptor("class", new String[] {"lost"})),
                        "class=lost"),
                new Fault(
                        "finishes alike",
                        finishing(scenes -> scenes.withDescriptor("first", new String[] {"yes"})),
                        "reversed on four"));
    }
}
