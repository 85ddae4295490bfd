package org.juxta.testkit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;

/** The laws of image descriptors. An index relies on them when it compares vectors that were made at different times. */
public final class DescriptorLaws {
    private static final int TRIALS = 20;
    private static final int THREADS = 4;
    private static final int COLLECTION = 100;
    private static final float[] REFUSED = {};

    private final ImageDescriptor descriptor;
    private final List<Arguments> arguments;

    private DescriptorLaws(ImageDescriptor descriptor, List<Arguments> arguments) {
        this.descriptor = descriptor;
        this.arguments = List.copyOf(arguments);
    }

    /** The laws of an image descriptor, under each of these arguments that it accepts. */
    public static List<Law> of(ImageDescriptor descriptor, List<Arguments> arguments) {
        DescriptorLaws laws = new DescriptorLaws(descriptor, arguments);
        return List.of(
                ExtensionLaws.described(descriptor),
                Law.forEach(
                        "gives each entry a name of its own",
                        arguments,
                        ExtensionLaws::text,
                        given -> laws.describer(given).ifPresent(DescriptorLaws::checkNames)),
                Law.forEach(
                        "tells some images apart",
                        List.of(COLLECTION),
                        count -> count + " drawn images",
                        laws::checkTellsApart),
                laws.law("answers any image with finite entries or an InputException", DescriptorLaws::checkEntries),
                laws.law("leaves the pixels as they were", DescriptorLaws::checkPixels),
                laws.law("does not look at missing pixels", DescriptorLaws::checkMissing),
                laws.law("describes alike whatever it saw before, and on many threads", laws::checkAlone),
                laws.law(
                        "learns alike on many threads, and embeds any image from the bytes alone",
                        laws::checkLearning));
    }

    private Law law(String name, BiConsumer<Describer, Drawings> check) {
        return Law.forAll(
                name,
                TRIALS,
                random -> Drawings.random(arguments, random),
                given -> describer(given.arguments()).ifPresent(describer -> check.accept(describer, given)));
    }

    private Optional<Describer> describer(Arguments given) {
        try {
            return Optional.of(descriptor.describer(given));
        } catch (InputException refused) {
            return Optional.empty();
        }
    }

    private static Pixels pixels(Drawing drawing) {
        return drawing.image().pixels(Rendering.PLAIN);
    }

    private static float[] describe(Describer describer, Pixels pixels) {
        try {
            return describer.describe(pixels);
        } catch (InputException refused) {
            return REFUSED;
        }
    }

    private static List<float[]> describeAll(Describer describer, List<Drawing> drawings) {
        return drawings.stream()
                .map(drawing -> describe(describer, pixels(drawing)))
                .filter(description -> description.length > 0)
                .toList();
    }

    private static Embedding learn(Describer describer, List<float[]> descriptions) {
        return describer.embedding(describer.learn(sample(describer, descriptions), ExtensionLaws.job(1)));
    }

    private static List<float[]> sample(Describer describer, List<float[]> descriptions) {
        return descriptions.subList(0, Math.min(descriptions.size(), describer.sampleSize()));
    }

    private static void checkNames(Describer describer) {
        Set<String> names = new HashSet<>();
        for (int index = 0; index < describer.length(); index++) {
            String name = describer.entry(index);
            Breach.unless(!name.isBlank() && names.add(name), () -> "the name '" + name + "' is blank or used twice");
        }
    }

    private void checkTellsApart(int count) {
        Random random = new Random(Law.DEFAULT_SEED);
        List<Drawing> drawings =
                Stream.generate(() -> Drawing.random(random)).limit(count).toList();
        for (Arguments given : arguments) {
            if (describer(given)
                    .filter(describer -> tellsApart(describer, drawings))
                    .isPresent()) {
                return;
            }
        }
        throw new Breach("all images are refused or at distance 0, so the other laws say nothing about it");
    }

    private static boolean tellsApart(Describer describer, List<Drawing> drawings) {
        List<float[]> descriptions = describeAll(describer, drawings);
        if (descriptions.isEmpty()) {
            return false;
        }
        List<float[]> vectors =
                descriptions.stream().map(learn(describer, descriptions)::embed).toList();
        return vectors.stream().anyMatch(vector -> describer.metric().distance(vector, vectors.get(0)) > 0);
    }

    private static void checkEntries(Describer describer, Drawings given) {
        describeAll(describer, given.drawings())
                .forEach(description -> checkVector("a description", description, describer.length(), false));
    }

    private static void checkVector(String what, float[] vector, int length, boolean unsigned) {
        Breach.unless(vector.length == length, () -> what + " has " + vector.length + " entries, not " + length);
        for (float value : vector) {
            Breach.unless(Float.isFinite(value) && !(unsigned && value < 0), () -> what + " has the entry " + value);
        }
    }

    private static void checkPixels(Describer describer, Drawings given) {
        for (Drawing drawing : given.drawings()) {
            DrawnImage image = drawing.image();
            describe(describer, image.pixels(Rendering.PLAIN));
            Breach.unless(image.looksLike(drawing.image()), () -> "it wrote into an array of the image");
        }
    }

    private static void checkMissing(Describer describer, Drawings given) {
        for (Drawing drawing : given.drawings()) {
            float[] overBlack = describe(describer, withGaps(pixels(drawing), 0));
            float[] overWhite = describe(describer, withGaps(pixels(drawing), 255));
            Breach.unless(Arrays.equals(overBlack, overWhite), () -> "the values of missing pixels change its answer");
            if (overBlack.length > 0) {
                checkVector("a description with missing pixels", overBlack, describer.length(), false);
            }
        }
    }

    /** The second half of the pixels is missing, and every seventh of the first. */
    private static Pixels withGaps(Pixels pixels, int hidden) {
        int area = pixels.width() * pixels.height();
        BitSet missing = new BitSet();
        IntStream.range(1, area).filter(at -> 2 * at >= area || at % 7 == 0).forEach(missing::set);
        byte[][] planes =
                IntStream.range(0, pixels.bands()).mapToObj(pixels::plane).toArray(byte[][]::new);
        Stream.of(planes).forEach(plane -> missing.stream().forEach(at -> plane[at] = (byte) hidden));
        return new Pixels(pixels.width(), pixels.height(), planes, missing);
    }

    private void checkAlone(Describer describer, Drawings given) {
        float[][] alone = given.drawings().stream()
                .map(drawing -> describe(descriptor.describer(given.arguments()), pixels(drawing)))
                .toArray(float[][]::new);
        for (int threads : new int[] {1, THREADS}) {
            float[][] together = new float[alone.length][];
            ExtensionLaws.job(threads)
                    .parallel(
                            "describing",
                            alone.length,
                            at -> together[at] =
                                    describe(describer, pixels(given.drawings().get(at))));
            Breach.unless(
                    Arrays.deepEquals(alone, together),
                    () -> "a new describer for each image gives other answers than one for all");
        }
    }

    private void checkLearning(Describer describer, Drawings given) {
        List<float[]> descriptions = describeAll(describer, given.drawings());
        if (descriptions.isEmpty()) {
            return;
        }
        float[][] before = descriptions.stream().map(float[]::clone).toArray(float[][]::new);
        // The later images arrive when the index has been made.
        List<float[]> sample = sample(describer, descriptions.subList(0, (descriptions.size() + 1) / 2));
        byte[] learned = describer.learn(sample, ExtensionLaws.job(1));
        Breach.unless(
                Arrays.equals(learned, describer.learn(sample, ExtensionLaws.job(THREADS))),
                () -> "it learns other bytes the second time");
        Embedding embedding = describer.embedding(learned);
        Embedding reopened = descriptor.describer(given.arguments()).embedding(learned);
        for (float[] description : descriptions) {
            float[] vector = embedding.embed(description);
            checkVector("a vector", vector, embedding.length(), describer.metric() == Metric.CHI_SQUARE);
            checkVector(
                    "an agreement", embedding.agreement(description, descriptions.get(0)), describer.length(), false);
            Breach.unless(
                    Arrays.equals(vector, reopened.embed(description)),
                    () -> "a new describer embeds otherwise with the same bytes");
        }
        Breach.unless(Arrays.deepEquals(before, descriptions.toArray()), () -> "it wrote into a description");
    }
}
