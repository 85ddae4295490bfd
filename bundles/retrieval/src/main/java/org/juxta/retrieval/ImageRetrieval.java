package org.juxta.retrieval;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.read.SceneReader;
import org.juxta.api.retrieval.Description;
import org.juxta.api.retrieval.Evaluation;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.api.retrieval.Tile;
import org.juxta.api.retrieval.Workers;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Fingerprints;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Retrieval} service. It also works outside a framework. */
@Component
public final class ImageRetrieval implements Retrieval {
    private final Juxta juxta;
    private final Imaging imaging;
    private final Footprints footprints = new Footprints();

    @Activate
    public ImageRetrieval(@Reference Juxta juxta, @Reference Imaging imaging) {
        this.juxta = juxta;
        this.imaging = imaging;
    }

    private Tools tools(Job job) {
        return new Tools(juxta, imaging, job);
    }

    @Override
    public void describe(Path input, Choice choice, Job job, Consumer<Description> descriptions) {
        LeasedDescriptor descriptor = juxta.descriptor(choice, job);
        ImageSet set = tools(job).images(tools(job).files(input), choice.arguments());
        Lens lens = new Lens(descriptor, set.rendering());
        BiFunction<Image, Tile, Optional<Map.Entry<Tile, SparseVector>>> work = (image, tile) ->
                Optional.of(Map.entry(tile, SparseVector.of(lens.describe(image.pixels(lens.rendering()), tile))));
        Map<Integer, String> rules = new HashMap<>();
        AtomicLong count = new AtomicLong();
        new Walk<>(set, Tiling.WHOLE::tiles, work, job).over("describing", set.images(), one -> {
            count.incrementAndGet();
            Path file = one.getKey().file();
            String path = file.equals(input) ? FileNames.name(file) : Fingerprints.slashed(input.relativize(file));
            SparseVector vector = one.getValue();
            descriptions.accept(new Description(
                    path + one.getKey().mark(),
                    IntStream.range(0, vector.size())
                            .mapToObj(at -> new Description.Entry(
                                    vector.entry(at),
                                    rules.computeIfAbsent(vector.entry(at), descriptor::entry),
                                    vector.value(at)))
                            .toList()));
        });
        if (count.get() == 0) {
            throw InputException.in(input, Lens.NONE_USABLE);
        }
        job.note("described by " + descriptor.name());
    }

    @Override
    public IndexChange index(Path index, Path input, IndexRequest request, Optional<Workers> workers, Job job) {
        try {
            return Indexing.run(tools(job), index, input, request, workers);
        } catch (IOException e) {
            throw unwritable(index, e, job);
        } catch (UncheckedIOException e) {
            throw unwritable(index, Objects.requireNonNull(e.getCause()), job);
        }
    }

    private static JuxtaException unwritable(Path index, IOException e, Job job) {
        job.check();
        return new JuxtaException("cannot write " + index + ": " + e.getMessage());
    }

    @Override
    public byte[] describe(byte[] recipe, List<Path> files, Job job) {
        return Batch.answer(recipe, files, tools(job));
    }

    @Override
    public Matches similar(Path index, SimilarQuery query, Job job) {
        try (OpenIndex open = OpenIndex.of(index)) {
            return new Similarity(tools(job), open, query).run();
        }
    }

    @Override
    public List<Evaluation> evaluate(Path folder, List<Choice> choices, List<Integer> ks, Job job) {
        if (ks.isEmpty() || Collections.min(ks) < 1) {
            throw new InputException("--k must be numbers from 1, as in 8,16");
        }
        List<LeasedDescriptor> descriptors =
                choices.stream().map(choice -> juxta.descriptor(choice, job)).toList();
        List<Path> files = tools(job).files(folder);
        // Descriptors that read the images alike share one stretch, and a bad file is counted once.
        Map<List<Object>, ImageSet> sets = new HashMap<>();
        List<Evaluation> evaluations = new ArrayList<>();
        for (int at = 0; at < choices.size(); at++) {
            Arguments arguments = choices.get(at).arguments();
            ImageSet set = sets.computeIfAbsent(
                    List.of(arguments.find(Imaging.BANDS), arguments.get(SceneReader.SKIP_BAD)),
                    unused -> tools(job).images(files, arguments));
            evaluations.add(new Evaluating(folder, set, descriptors.get(at), job).at(ks));
        }
        return evaluations;
    }

    @Override
    public Pixels pixels(Tile tile, Rendering rendering, Job job) {
        return tools(job).pixels(tile, rendering);
    }

    @Override
    public List<Tile.Place> footprint(Tile tile) {
        return footprints.of(tile);
    }
}
