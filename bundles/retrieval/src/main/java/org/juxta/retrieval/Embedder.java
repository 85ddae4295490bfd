package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.describe.Embedding;
import org.juxta.api.describe.Metric;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.retrieval.Tile;

/** A recipe put to work for one job: it turns tiles into the vectors of one collection. */
final class Embedder {
    private static final int PROBE_SIDE = 64;
    /** Other processors and Java releases round a little differently. */
    private static final double PROBE_TOLERANCE = 1e-3;

    private final Recipe recipe;
    private final Lens lens;
    private final Embedding embedding;
    /** The descriptions that were learned from, which need not be made twice. */
    private final Map<Tile, float[]> sample;

    /** A tile with its vector. */
    record Embedded(Tile tile, Bands bands, SparseVector vector) {
        void write(DataOutput out) throws IOException {
            Tiles.write(tile, out);
            bands.write(out);
            vector.write(out);
        }

        static Embedded read(DataInput in) throws IOException {
            return new Embedded(Tiles.read(in), Bands.read(in), SparseVector.read(in));
        }
    }

    private Embedder(Recipe recipe, LeasedDescriptor descriptor, Embedding embedding, Map<Tile, float[]> sample) {
        this.recipe = recipe;
        this.lens = new Lens(descriptor, recipe.rendering());
        this.embedding = embedding;
        this.sample = sample;
    }

    /** Finds the stretch of a collection, and lets the descriptor learn from a sample of it. */
    static Embedder fit(LeasedDescriptor descriptor, ImageSet set, Tiling tiling, Job job) {
        Rendering rendering = set.rendering();
        Map<Tile, float[]> sample = Sample.of(set, tiling, new Lens(descriptor, rendering), job);
        byte[] learned = descriptor.learn(List.copyOf(sample.values()), job);
        Embedding embedding = descriptor.embedding(learned);
        Recipe recipe = new Recipe(
                descriptor.name(),
                descriptor.version(),
                descriptor.settings(),
                rendering,
                tiling,
                ByteBuffer.wrap(learned),
                SparseVector.of(probe(descriptor, embedding, rendering)));
        return new Embedder(recipe, descriptor, embedding, sample);
    }

    /** None if the descriptor no longer gives the vectors that it gave when the recipe was made. */
    static Optional<Embedder> of(Recipe recipe, LeasedDescriptor descriptor) {
        Embedding embedding;
        try {
            embedding = descriptor.embedding(recipe.learnedBytes());
        } catch (InputException notItsOwn) {
            return Optional.empty();
        }
        SparseVector now = SparseVector.of(probe(descriptor, embedding, recipe.rendering()));
        Table then = new MemoryTable(List.of(recipe.probe(), SparseVector.of(new float[0])));
        double[] changeAndSize = Scan.distances(Metric.MANHATTAN, now, then);
        return changeAndSize[0] <= PROBE_TOLERANCE * changeAndSize[1]
                ? Optional.of(new Embedder(recipe, descriptor, embedding, Map.of()))
                : Optional.empty();
    }

    /** The picture is part of the format of an index: slopes of colour, with stripes and noise. */
    private static float[] probe(LeasedDescriptor descriptor, Embedding embedding, Rendering rendering) {
        byte[][] planes =
                new byte[rendering.bands().isEmpty() ? 3 : rendering.bands().size()][PROBE_SIDE * PROBE_SIDE];
        Random noise = new Random(1);
        for (int band = 0; band < planes.length; band++) {
            for (int pixel = 0; pixel < planes[band].length; pixel++) {
                int x = pixel % PROBE_SIDE;
                int y = pixel / PROBE_SIDE;
                planes[band][pixel] = (byte) (x * (band + 1) + y * (2 - band) + x / 8 % 2 * 40 + noise.nextInt(1 + y));
            }
        }
        try {
            return embedding.embed(descriptor.describe(new Pixels(PROBE_SIDE, PROBE_SIDE, planes)));
        } catch (InputException unsuited) {
            return new float[0];
        }
    }

    /** For images that are the first to need a stretch. */
    Embedder with(Rendering rendering) {
        return new Embedder(recipe.with(rendering), lens.descriptor(), embedding, sample);
    }

    Recipe recipe() {
        return recipe;
    }

    Lens lens() {
        return lens;
    }

    Embedding embedding() {
        return embedding;
    }

    /** Whether the recipe depends on the images that it was made for. */
    boolean adapts() {
        return lens.descriptor().sampleSize() > 0
                || !recipe.rendering().stretches().isEmpty();
    }

    /** Embeds all tiles in order, and returns how many were left out for lack of data. */
    long embed(ImageSet set, Job job, Consumer<Embedded> results) {
        AtomicLong lacking = new AtomicLong();
        BiFunction<Image, Tile, Optional<Embedded>> work = (image, tile) -> {
            Optional<float[]> description =
                    Optional.ofNullable(sample.get(tile)).or(() -> lens.describe(image, tile));
            lacking.addAndGet(description.isEmpty() ? 1 : 0);
            return description.map(values ->
                    new Embedded(tile, Bands.of(image, lens.rendering()), SparseVector.of(embedding.embed(values))));
        };
        new Walk<>(set, recipe.tiling()::tiles, work, job).over("describing", set.images(), results);
        return lacking.get();
    }
}
