package org.juxta.testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** The laws of readers. Those about samples are left out where there are none. */
public final class ReaderLaws {
    private static final int TRIALS = 250;
    private static final String PROSE = "Dear reader,\nthese 2 lines are no annotations, whatever they seem.\n";
    private static final String NOISE =
            new Random(0).ints(300, 0, 256).mapToObj(Character::toString).collect(Collectors.joining());

    /** Inputs whose names and contents belong to no format of annotations. */
    private static final List<FileTree> FOREIGN = List.of(
            FileTree.file("empty", ""),
            FileTree.file("README.md", PROSE),
            FileTree.file("page.html", "<!DOCTYPE html>\n<html><body><p>Hello<br></body></html>\n"),
            FileTree.file("noise.bin", NOISE),
            new FileTree("nothing", List.of()),
            new FileTree(
                    "papers",
                    List.of(
                            new FileTree.Member("papers/README.md", PROSE),
                            new FileTree.Member("papers/.DS_Store", NOISE))));

    private final SceneReader reader;
    private final List<Arguments> arguments;
    private final List<Path> samples;

    private record Case(Arguments arguments, FileTree tree) implements Input<Case> {
        @Override
        public Stream<Case> smaller() {
            return tree.smaller().map(smaller -> new Case(arguments, smaller));
        }

        @Override
        public String toString() {
            return ExtensionLaws.text(arguments) + "\n" + tree;
        }
    }

    private ReaderLaws(SceneReader reader, List<Arguments> arguments, List<Path> samples) {
        this.reader = reader;
        this.arguments = List.copyOf(arguments);
        this.samples = List.copyOf(samples);
    }

    /**
     * The laws of a reader, under each of these arguments.
     *
     * @param samples small, good files or folders of its format, which are only read; copies of them are damaged
     * @throws InputException if a sample cannot be read
     */
    public static List<Law> of(SceneReader reader, List<Arguments> arguments, List<Path> samples) {
        return new ReaderLaws(reader, arguments, samples).all();
    }

    private List<Law> all() {
        List<Law> laws = new ArrayList<>();
        laws.add(ExtensionLaws.described(reader));
        laws.add(Law.forEach(
                "claims no foreign or empty input that it cannot read",
                FOREIGN,
                FileTree::toString,
                tree -> tree.onDisk(this::checkClaim)));
        laws.add(damaged(
                "answers foreign input with an InputException and nothing else",
                TRIALS / 4,
                FOREIGN,
                this::checkAnswers));
        if (!samples.isEmpty()) {
            List<FileTree> trees = samples.stream().map(FileTree::load).toList();
            laws.add(Law.forEach("recognises and reads its samples", samples, Path::toString, this::checkSample));
            laws.add(damaged(
                    "answers damaged samples with an InputException and nothing else",
                    TRIALS,
                    trees,
                    this::checkAnswers));
            laws.add(damaged("reads the same on any number of threads", TRIALS / 4, trees, this::checkThreads));
        }
        return List.copyOf(laws);
    }

    @FunctionalInterface
    private interface Reading {
        void check(Path input, Arguments given) throws IOException;
    }

    private Law damaged(String name, int trials, List<FileTree> trees, Reading reading) {
        Function<Random, Case> cases = random -> {
            FileTree tree = Input.anyOf(trees, random);
            return new Case(Input.anyOf(arguments, random), random.nextInt(8) == 0 ? tree : tree.damaged(random));
        };
        return Law.forAll(
                name, trials, cases, input -> input.tree().onDisk(path -> reading.check(path, input.arguments())));
    }

    private void checkClaim(Path input) throws IOException {
        if (reader.recognises(input)) {
            try {
                reader.read(input, arguments.get(0), ExtensionLaws.job(1));
            } catch (InputException refused) {
                throw new Breach("it recognises this input, and then refuses to read it");
            }
        }
    }

    private void checkSample(Path sample) throws IOException {
        Breach.unless(reader.recognises(sample), () -> "it does not recognise the sample");
        for (Arguments given : arguments) {
            SceneCollection scenes = reader.read(sample, given, ExtensionLaws.job(2));
            Breach.unless(scenes.sceneCount() > 0, () -> "it finds no scene, with " + ExtensionLaws.text(given));
            checkFinite(scenes);
        }
    }

    private void checkAnswers(Path input, Arguments given) throws IOException {
        // Every reader is shown every input, so a failure here would keep the others from reading it.
        reader.recognises(input);
        outcome(input, given, 1);
    }

    private void checkThreads(Path input, Arguments given) throws IOException {
        String alone = outcome(input, given, 1);
        String together = outcome(input, given, 4);
        Breach.unless(alone.equals(together), () -> "on one thread it gives\n" + alone + "\nand on four\n" + together);
    }

    private String outcome(Path input, Arguments given, int threads) throws IOException {
        try {
            SceneCollection scenes = reader.read(input, given, ExtensionLaws.job(threads));
            checkFinite(scenes);
            return SceneText.of(scenes);
        } catch (InputException refused) {
            return "the error " + refused.getMessage();
        }
    }

    private static void checkFinite(SceneCollection scenes) {
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                Box box = scene.bounds(object);
                double[] corners = {box.minX(), box.minY(), box.maxX(), box.maxY()};
                Breach.unless(
                        DoubleStream.of(corners).allMatch(Double::isFinite)
                                || DoubleStream.of(corners).allMatch(Double::isNaN),
                        () -> "it reads the bounds " + Arrays.toString(corners) + ", which are not finite");
            }
        }
    }
}
