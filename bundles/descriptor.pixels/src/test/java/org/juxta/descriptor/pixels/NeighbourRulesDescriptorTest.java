package org.juxta.descriptor.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Pixels;
import org.juxta.testkit.junit.ImageDescriptorContract;

class NeighbourRulesDescriptorTest extends ImageDescriptorContract {
    private static final int SIDE = 32;
    private static final int KINDS = 4;

    private final Describer describer = descriptor().describer(Arguments.NONE);

    @Override
    protected ImageDescriptor descriptor() {
        return new NeighbourRulesDescriptor();
    }

    /** Noisy waves of any direction and tint. Only their length tells the kinds apart. */
    private static Pixels texture(int kind, Random random) {
        IntBinaryOperator wave = Pictures.wave(random.nextInt(180), 3.5 * Math.pow(1.7, kind), 30 + random.nextInt(15));
        byte[][] planes = random.ints(3, -40, 40)
                .mapToObj(
                        tint -> Pictures.plane(SIDE, SIDE, (x, y) -> wave.applyAsInt(x, y) + tint + random.nextInt(9)))
                .toArray(byte[][]::new);
        return new Pixels(SIDE, SIDE, planes);
    }

    private List<float[]> textures(int count, Random random) {
        return IntStream.range(0, count)
                .mapToObj(at -> describer.describe(texture(at % KINDS, random)))
                .toList();
    }

    private static Pixels moved(Pixels pixels, IntBinaryOperator source) {
        return new Pixels(
                SIDE,
                SIDE,
                IntStream.range(0, 3)
                        .mapToObj(band -> Pictures.plane(
                                SIDE, SIDE, (x, y) -> pixels.plane(band)[source.applyAsInt(x, y)] & 0xFF))
                        .toArray(byte[][]::new));
    }

    @Test
    void turningOrMirroringAnImageChangesNothing() {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            Pixels pixels = texture(trial % KINDS, random);
            float[] description = describer.describe(pixels);

            assertThat(describer.describe(moved(pixels, (x, y) -> x * SIDE + SIDE - 1 - y)))
                    .isEqualTo(description);
            assertThat(describer.describe(moved(pixels, (x, y) -> y * SIDE + SIDE - 1 - x)))
                    .isEqualTo(description);
        }
    }

    @Test
    void directionsAreThoseOfTheArcTangent() {
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            for (double off : new double[] {-0.48, 0, 0.48}) {
                double angle = (direction + off) * 2 * Math.PI / Directions.COUNT;

                assertThat(Directions.of((float) (7 * Math.cos(angle)), (float) (7 * Math.sin(angle))))
                        .isEqualTo(direction);
            }
        }
        assertThat(Directions.of(0, 0)).isEqualTo(Directions.NONE);
    }

    @Test
    void theCommonestRulesOfARampSayWhatItLooksLike() {
        float[] ramp = describer.describe(new Pixels(SIDE, SIDE, Pictures.plane(SIDE, SIDE, (x, y) -> 90 + 2 * x)));

        assertThat(Stream.of(
                                "1 px: patch",
                                "1 px: edge 1.5 to 6 =>",
                                "1 px: edge 1.5 to 6,",
                                "1 px: brightness against n",
                                "redness -3")
                        .map(word -> Pictures.largest(describer, ramp, word)))
                .containsExactly(
                        "at 1 px: patch with edge 1.5 to 6, parallel => along the main direction",
                        "at 1 px: edge 1.5 to 6 => brighter side edge at 0°, darker side edge at 0°",
                        "at 1 px: edge 1.5 to 6, brightness against neighbours -2 to 2 => along the main direction",
                        "at 1 px: brightness against neighbours -1 to 1 => redness against them -0.5 to 0.5, yellowness against them -0.5 to 0.5",
                        "at 2 px: brightness 92 to 148 => redness -3 to 3, yellowness -3 to 3");
    }

    @Test
    void theBorderOfMissingPixelsIsNoEdge() {
        byte[] plain = Pictures.plane(128, 128, (x, y) -> 200);
        BitSet missing = new BitSet();
        missing.set(0, 128 * 37 + 11);

        assertThat(describer.describe(new Pixels(128, 128, new byte[][] {plain}, missing)))
                .isEqualTo(describer.describe(new Pixels(128, 128, plain)));
    }

    @Test
    void laterImagesFindTheirKindInTheLearnedSpace() {
        Random random = new Random(2);
        List<float[]> sample = textures(100, random);
        byte[] learned = describer.learn(sample, new Job(1, Progress.UNHEARD));
        Embedding embedding = describer.embedding(learned);
        List<float[]> vectors = sample.stream().map(embedding::embed).toList();
        List<float[]> later = textures(20, random);

        assertThat(embedding.length()).isEqualTo(Projection.LENGTH);
        for (int query = 0; query < later.size(); query++) {
            float[] description = later.get(query);
            float[] vector = embedding.embed(description);
            int nearest = Collections.min(
                    IntStream.range(0, vectors.size()).boxed().toList(),
                    Comparator.comparing(at -> describer.metric().distance(vector, vectors.get(at))));
            float[] reasons = embedding.agreement(description, sample.get(nearest));
            int best = Collections.max(
                    IntStream.range(0, reasons.length).boxed().toList(), Comparator.comparing(at -> reasons[at]));

            assertThat(nearest % KINDS).isEqualTo(query % KINDS);
            assertThat(List.of(reasons[best], description[best], sample.get(nearest)[best]))
                    .allMatch(value -> value > 0);
        }
        List<float[]> withCopies = new ArrayList<>(Collections.nCopies(500, sample.get(7)));
        withCopies.addAll(sample);
        assertThat(describer.learn(withCopies, new Job(3, Progress.UNHEARD)))
                .as("copies and threads change nothing")
                .isEqualTo(learned);
    }

    @Test
    void tooFewImagesOrTooFewDifferencesAreComparedAsTheyAre() {
        List<float[]> few = textures(Projection.LENGTH, new Random(3));
        List<float[]> onOneLine = IntStream.range(0, 80)
                .mapToObj(step -> {
                    float[] description = few.get(0).clone();
                    description[5] = step;
                    return description;
                })
                .toList();

        for (List<float[]> sample : List.of(few, onOneLine)) {
            assertThat(describer.embedding(describer.learn(sample, new Job())).embed(few.get(1)))
                    .isEqualTo(few.get(1));
        }
    }

    @Test
    void bytesOfAnotherDescriptorAreRefused() {
        assertThatThrownBy(() -> describer.embedding(new byte[72]))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("index it again");
    }
}
