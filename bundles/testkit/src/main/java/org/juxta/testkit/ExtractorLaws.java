package org.juxta.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Image;
import org.juxta.api.image.Rendering;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

/** The laws of extractors. A store relies on them when it extracts images apart and finishes them together. */
public final class ExtractorLaws {
    private static final int TRIALS = 60;
    private static final int THREADS = 4;

    private final Extractor extractor;
    private final List<Arguments> arguments;

    private ExtractorLaws(Extractor extractor, List<Arguments> arguments) {
        this.extractor = extractor;
        this.arguments = List.copyOf(arguments);
    }

    /** The laws of an extractor, under each of these arguments. */
    public static List<Law> of(Extractor extractor, List<Arguments> arguments) {
        ExtractorLaws laws = new ExtractorLaws(extractor, arguments);
        return List.of(
                ExtensionLaws.described(extractor),
                Law.forEach(
                        "finds an object in some image",
                        List.of(TRIALS),
                        count -> count + " drawn images",
                        laws::checkFinds),
                laws.law("answers any image with objects or an InputException", given -> laws.extract(given, 1)),
                laws.law("gives labelled shapes that lie within the image", laws::checkObjects),
                laws.law("leaves the pixels as they were", laws::checkPixels),
                laws.law("finds the same whatever it saw before, and on many threads", laws::checkAlone),
                laws.law("keeps each scene's id, size and descriptors in its last step", laws::checkKeeps),
                laws.law("finishes alike in any order of scenes, and on many threads", laws::checkOrder));
    }

    private Law law(String name, Law.Check<Drawings> check) {
        return Law.forAll(name, TRIALS, random -> Drawings.random(arguments, random), check);
    }

    private Finder finder(Arguments given) {
        return extractor.finder(given, ExtensionLaws.job(1));
    }

    /** An image may be refused, as a photograph is by an extractor of masks. */
    private static List<Found> find(Finder finder, Image image) {
        try {
            return List.copyOf(finder.find(image, Rendering.PLAIN));
        } catch (InputException refused) {
            return List.of();
        }
    }

    private List<List<Found>> extract(Drawings given, int threads) {
        Finder finder = finder(given.arguments());
        List<List<Found>> found =
                new ArrayList<>(Collections.nCopies(given.drawings().size(), List.of()));
        ExtensionLaws.job(threads)
                .parallel(
                        "extracting",
                        found.size(),
                        index -> found.set(
                                index, find(finder, given.drawings().get(index).image())));
        return found;
    }

    private static SceneCollection scenes(Drawings given, List<List<Found>> found, boolean reversed) {
        SceneBuilder builder = new SceneBuilder();
        for (int step = 0; step < found.size(); step++) {
            int index = reversed ? found.size() - 1 - step : step;
            int scene = builder.scene("image-" + index);
            builder.size(
                    scene,
                    given.drawings().get(index).width(),
                    given.drawings().get(index).height());
            builder.descriptor(scene, "class", "c" + index % 2);
            Found.addAll(found.get(index), builder, scene);
        }
        return builder.build();
    }

    private void checkFinds(int count) {
        Random random = new Random(Law.DEFAULT_SEED);
        List<Drawing> drawings =
                Stream.generate(() -> Drawing.random(random)).limit(count).toList();
        Breach.unless(
                arguments.stream()
                        .flatMap(given -> extract(new Drawings(given, drawings), 1).stream())
                        .anyMatch(found -> !found.isEmpty()),
                () -> "it finds nothing, so the other laws say nothing about it");
    }

    private void checkObjects(Drawings given) {
        for (Scene scene : scenes(given, extract(given, 1), false).scenes()) {
            Frame frame = scene.frame();
            for (int object = 0; object < scene.size(); object++) {
                Shape shape = scene.shape(object);
                Box box = shape.bounds();
                Breach.unless(!scene.labelName(object).isBlank(), () -> "an object has a blank label");
                Breach.unless(
                        DoubleStream.of(box.minX(), box.maxX(), shape.centreX())
                                        .allMatch(x -> x >= 0 && x <= frame.width())
                                && DoubleStream.of(box.minY(), box.maxY(), shape.centreY())
                                        .allMatch(y -> y >= 0 && y <= frame.height()),
                        () -> shape + " or its centre lies beyond the image");
            }
        }
    }

    private void checkPixels(Drawings given) {
        Finder finder = finder(given.arguments());
        for (Drawing drawing : given.drawings()) {
            DrawnImage image = drawing.image();
            find(finder, image);
            Breach.unless(image.looksLike(drawing.image()), () -> "it wrote into an array of the image");
        }
    }

    private void checkAlone(Drawings given) {
        List<List<Found>> alone = given.drawings().stream()
                .map(drawing -> find(finder(given.arguments()), drawing.image()))
                .toList();
        String expected = SceneText.of(scenes(given, alone, false));
        for (int threads : new int[] {1, THREADS}) {
            String together = SceneText.of(scenes(given, extract(given, threads), false));
            Breach.unless(
                    expected.equals(together),
                    () -> "with a new finder for each image it gives\n" + expected + "\nand with one for all\n"
                            + together);
        }
    }

    private SceneCollection finish(SceneCollection scenes, Drawings given, int threads) {
        return extractor.finish(scenes, given.arguments(), ExtensionLaws.job(threads));
    }

    private void checkKeeps(Drawings given) {
        SceneCollection before = scenes(given, extract(given, 1), false);
        SceneCollection after = finish(before, given, 1);
        Breach.unless(
                before.sceneCount() == after.sceneCount(),
                () -> "it makes " + after.sceneCount() + " scenes of " + before.sceneCount());
        for (Scene scene : before.scenes()) {
            Scene finished = after.scene(scene.index());
            Breach.unless(
                    finished.id().equals(scene.id())
                            && finished.imageSize().equals(scene.imageSize())
                            && finished.descriptors()
                                    .entrySet()
                                    .containsAll(scene.descriptors().entrySet()),
                    () -> "of\n" + SceneText.of(before) + "\nit makes\n" + SceneText.of(after));
        }
    }

    private void checkOrder(Drawings given) {
        List<List<Found>> found = extract(given, 1);
        String forward = byId(finish(scenes(given, found, false), given, 1));
        String backward = byId(finish(scenes(given, found, true), given, THREADS));
        Breach.unless(
                forward.equals(backward),
                () -> "in order on one thread it gives\n" + forward + "\nand reversed on four\n" + backward);
    }

    private static String byId(SceneCollection scenes) {
        return scenes.scenes().stream().map(SceneText::of).sorted().collect(Collectors.joining("\n"));
    }
}
