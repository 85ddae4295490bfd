package org.juxta.retrieval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.descriptor.pixels.ColorMomentsDescriptor;
import org.juxta.descriptor.pixels.DualTreeDescriptor;
import org.juxta.descriptor.pixels.GaborDescriptor;
import org.juxta.descriptor.pixels.HistogramDescriptor;
import org.juxta.descriptor.pixels.NeighbourRulesDescriptor;
import org.juxta.descriptor.pixels.RulesDescriptor;
import org.juxta.engine.Pipeline;
import org.juxta.imaging.ImageFiles;

/** The service outside a framework, with a folder of images and an index. */
final class Desk {
    static final Choice RULES = Choice.of("rules");
    static final Choice MEANS = Choice.of("means");

    final Means means = new Means();
    final Juxta juxta = Pipeline.of(
            new RulesDescriptor(),
            new HistogramDescriptor(),
            new ColorMomentsDescriptor(),
            new GaborDescriptor(),
            new DualTreeDescriptor(),
            new NeighbourRulesDescriptor(),
            means);
    final Retrieval retrieval = new ImageRetrieval(juxta, new ImageFiles());
    final Path root;
    final Path images;
    final Path index;
    List<String> notes = List.of();

    Desk(Path folder) throws IOException {
        root = folder.toRealPath();
        images = root.resolve("images");
        index = root.resolve("index");
    }

    <T> T run(Function<Job, T> work) {
        try (Job job = new Job(3, Progress.UNHEARD)) {
            T result = work.apply(job);
            notes = job.notes();
            return result;
        }
    }

    Path picture(int number) {
        return images.resolve("hue" + number % 3 + "/" + number + ".tif");
    }

    void draw(int from, int to) throws IOException {
        for (int number = from; number < to; number++) {
            Rasters.picture(picture(number), number, number);
        }
    }

    IndexChange index(Choice descriptor) {
        return index(images, IndexRequest.of(descriptor));
    }

    IndexChange index(Path input, IndexRequest request) {
        return run(job -> retrieval.index(index, input, request, Optional.empty(), job));
    }

    IndexChange rebuild(Choice descriptor) {
        return index(images, new IndexRequest(descriptor, OptionalInt.empty(), OptionalInt.empty(), true));
    }

    Matches similar(SimilarQuery query) {
        return run(job -> retrieval.similar(index, query, job));
    }

    /** Every tile, with its distance from an example. */
    List<String> ranking(Path example) {
        return similar(SimilarQuery.of(example, Integer.MAX_VALUE)).hits().stream()
                .map(hit -> hit.image() + " " + hit.tile().window() + " " + hit.distance())
                .toList();
    }

    List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(index)) {
            return files.sorted().toList();
        }
    }
}
