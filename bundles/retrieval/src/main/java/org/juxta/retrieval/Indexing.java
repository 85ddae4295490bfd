package org.juxta.retrieval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.retrieval.IndexChange;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Workers;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Fingerprints;

/** One run of {@code index}. */
final class Indexing {
    /** An index whose recipe was made for so many tiles is not described again of its own accord. */
    private static final long WELL_FITTED = 50_000;

    private final Tools tools;
    private final Job job;
    private final Path input;
    private final IndexRequest request;
    private final Optional<Workers> workers;
    private final Faults faults;
    private final IndexWriter writer;
    private final Set<Path> indexed = new HashSet<>();
    private final Set<Bands> kinds = new TreeSet<>();
    private final Set<Path> folders = new TreeSet<>();
    private long described;

    private Indexing(Tools tools, Path input, IndexRequest request, Optional<Workers> workers, IndexWriter writer) {
        this.tools = tools;
        this.job = tools.job();
        this.input = input;
        this.request = request;
        this.workers = workers;
        this.faults = new Faults(request.descriptor().arguments(), job);
        this.writer = writer;
        folders.add(Files.isDirectory(input) ? input : Objects.requireNonNull(input.getParent()));
    }

    static IndexChange run(Tools tools, Path index, Path input, IndexRequest request, Optional<Workers> workers)
            throws IOException {
        Path whole = wholePath(input);
        List<Path> files = tools.files(whole);
        try (IndexWriter writer = new IndexWriter(index)) {
            Indexing indexing = new Indexing(tools, whole, request, workers, writer);
            if (request.rebuild() || !Files.exists(index.resolve(Manifest.NAME))) {
                return indexing.start(files);
            }
            try (OpenIndex open = OpenIndex.of(index)) {
                return indexing.update(open, files);
            }
        }
    }

    /** A file that is a link keeps its own name, as it does within a folder. */
    private static Path wholePath(Path input) {
        if (!Files.exists(input)) {
            throw InputException.in(input, "no such file or folder");
        }
        return Files.isDirectory(input)
                ? Path.of(Fingerprints.path(input))
                : Path.of(Fingerprints.path(input.toAbsolutePath().resolveSibling(".")), FileNames.name(input));
    }

    private IndexChange start(List<Path> files) throws IOException {
        LeasedDescriptor descriptor = tools.juxta().descriptor(request.descriptor(), job);
        Tiling tiling = Tiling.of(request);
        Survey survey = new Survey(Map.of(), input, files, faults);
        return fit(
                survey,
                descriptor,
                tiling,
                tools.images(survey.all(), request.descriptor().arguments()));
    }

    private IndexChange fit(Survey survey, LeasedDescriptor descriptor, Tiling tiling, ImageSet set)
            throws IOException {
        Embedder embedder = Embedder.fit(descriptor, set, tiling, job);
        describe(embedder, set, survey);
        return commit(survey, embedder.recipe(), described, 0);
    }

    private IndexChange update(OpenIndex index, List<Path> files) throws IOException {
        Manifest manifest = index.manifest();
        Recipe recipe = manifest.recipe();
        Tiling tiling = recipe.tiling();
        Embedder embedder = tools.resume(recipe, request.descriptor(), index.folder());
        request.window()
                .ifPresent(side ->
                        Tools.requireSame(index.folder(), "window", tiling.mapsOnly() ? "" : tiling.side(), side));
        request.stride().ifPresent(stride -> Tools.requireSame(index.folder(), "stride", tiling.stride(), stride));
        folders.addAll(manifest.folders());
        Survey survey = new Survey(filesOf(index), input, files, faults);
        Arguments reading = recipe.reading(faults.skips());
        ImageSet arrivals = tools.images(survey.wanted(), reading);
        if (recipe.rendering().stretches().isEmpty()) {
            embedder = embedder.with(arrivals.rendering());
        }
        if (embedder.adapts() && hasOutgrown(manifest, arrivals)) {
            if (survey.othersAreAtHand()) {
                job.note("the index has doubled, so it was fitted anew and all its images were described again");
                return fit(survey, embedder.lens().descriptor(), tiling, tools.images(survey.all(), reading));
            }
            job.note("the index has doubled, but was not fitted anew: images of its other folders are gone or changed");
        }
        index.segments().forEach(segment -> carryOver(segment, survey));
        describe(embedder, arrivals, survey);
        return commit(survey, embedder.recipe(), manifest.fitted(), manifest.arrived() + described);
    }

    /** It also checks every block, so that nothing is built on damage. */
    private Map<Path, Fingerprint> filesOf(OpenIndex index) {
        Map<Path, Fingerprint> files = new ConcurrentHashMap<>();
        job.parallel("checking the index", index.segments().size(), number -> {
            Segment segment = index.segments().get(number);
            segment.checkAll();
            segment.labels().forEach(label -> files.put(label.tile().file(), label.fingerprint()));
        });
        return files;
    }

    /** Fitting anew at each doubling costs at most as much again as describing each image once. */
    private boolean hasOutgrown(Manifest manifest, ImageSet arrivals) {
        if (manifest.fitted() >= WELL_FITTED) {
            return false;
        }
        long arriving = Sample.tilesOf(
                        arrivals, arrivals.images(), manifest.recipe().tiling(), job)
                .size();
        return arriving > 0 && manifest.arrived() + arriving >= manifest.fitted();
    }

    private void carryOver(Segment segment, Survey survey) {
        job.check();
        List<Label> labels = segment.labels();
        boolean merges =
                IndexWriter.isSmall(segment.reference()) && !survey.wanted().isEmpty();
        if (!merges && labels.stream().allMatch(label -> survey.renew(label).equals(Optional.of(label)))) {
            writer.keep(segment.reference());
            labels.forEach(this::count);
        } else {
            segment.rows().forEach(row -> survey.renew(row.label()).ifPresent(label -> add(label, row.vector())));
        }
    }

    private void describe(Embedder embedder, ImageSet set, Survey survey) {
        Consumer<Embedder.Embedded> results = one -> {
            described++;
            add(new Label(one.tile(), one.bands(), survey.fingerprint(one.tile().file())), one.vector());
        };
        if (workers.isEmpty()) {
            job.tally(Lens.LEFT_OUT, embedder.embed(set, job, results));
        } else if (!set.images().isEmpty()) {
            List<Path> files =
                    set.images().stream().map(ImageEntry::file).distinct().toList();
            job.tally(Lens.LEFT_OUT, Batch.delegate(workers.get(), embedder.recipe(), files, faults, results));
            job.tally(
                    "files that gave no tile",
                    files.stream().filter(file -> !indexed.contains(file)).count());
        }
    }

    private void add(Label label, SparseVector vector) {
        writer.add(new Segment.Row(label, vector));
        count(label);
    }

    private void count(Label label) {
        indexed.add(label.tile().file());
        kinds.add(label.bands());
    }

    private IndexChange commit(Survey survey, Recipe recipe, long fitted, long arrived) throws IOException {
        if (indexed.isEmpty()) {
            throw InputException.in(input, Lens.NONE_USABLE);
        }
        folders.removeIf(folder -> indexed.stream().noneMatch(file -> file.startsWith(folder)));
        Manifest manifest =
                new Manifest(recipe, List.copyOf(folders), List.copyOf(kinds), fitted, arrived, writer.finish());
        job.check();
        writer.commit(manifest);
        job.note(recipe.inWords());
        if (kinds.size() > 1) {
            job.note("the images are of several kinds, which compare poorly: " + Bands.inWords(kinds));
        }
        return survey.change(indexed, manifest.tiles());
    }
}
