package org.juxta.retrieval;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.SimilarQuery;
import org.juxta.api.retrieval.Tile;

/** One run of {@code similar}. */
final class Similarity {
    private final Tools tools;
    private final OpenIndex index;
    private final SimilarQuery query;
    private final Embedder embedder;
    private final Lens lens;
    private final List<Matches.Example> examples = new ArrayList<>();
    private final List<float[]> descriptions = new ArrayList<>();

    Similarity(Tools tools, OpenIndex index, SimilarQuery query) {
        this.tools = tools;
        this.index = index;
        this.query = query;
        this.embedder = tools.resume(index.manifest().recipe(), query.descriptor(), index.folder());
        this.lens = embedder.lens();
    }

    Matches run() {
        Job job = tools.job();
        describeExamples();
        List<SparseVector> vectors = descriptions.stream()
                .map(description -> SparseVector.of(embedder.embedding().embed(description)))
                .toList();
        List<Search.Found> found =
                Search.nearest(index.segments(), lens.descriptor().metric(), vectors, query.top(), job);
        List<List<Matches.Reason>> reasons = new ArrayList<>(Collections.nCopies(found.size(), List.of()));
        if (query.reasons() > 0) {
            job.parallel("explaining", found.size(), hit -> reasons.set(hit, reasons(found.get(hit))));
        }
        List<Matches.Hit> hits = new ArrayList<>();
        for (Search.Found one : found) {
            Tile tile = one.label().tile();
            hits.add(new Matches.Hit(
                    index.manifest().nameOf(tile),
                    tile,
                    one.distance(),
                    examples.get(one.query()),
                    reasons.get(hits.size())));
        }
        job.check();
        job.note(embedder.recipe().inWords());
        return new Matches(
                lens.descriptor().name(), lens.rendering(), index.manifest().tiles(), examples, hits);
    }

    private void describeExamples() {
        List<Path> files = query.examples().stream()
                .flatMap(example -> tools.files(example).stream())
                .distinct()
                .sorted()
                .toList();
        ImageSet set = tools.images(files, query.descriptor().arguments());
        new Walk<>(set, (entry, image) -> List.of(tileOf(entry, image)), this::describe, tools.job())
                .over("describing", set.images(), example -> {
                    Tile tile = example.getKey();
                    examples.add(new Matches.Example(tile.file() + tile.mark(), tile));
                    descriptions.add(example.getValue());
                });
        if (examples.isEmpty()) {
            throw new InputException("no example can be used");
        }
        Tiling tiling = index.manifest().recipe().tiling();
        tools.job()
                .tally(
                        "examples taken whole, though larger than a window (--region picks a part)",
                        examples.stream()
                                .filter(example -> tiling.cuts(example.tile()))
                                .count());
    }

    private Tile tileOf(ImageEntry entry, Image image) {
        Window region = query.region().orElseGet(image::whole);
        if (region.width() > image.width() - region.x() || region.height() > image.height() - region.y()) {
            throw InputException.in(
                    entry.file(), "--region reaches beyond its " + image.width() + " by " + image.height() + " pixels");
        }
        return Tiling.tile(entry, image, region);
    }

    private Optional<Map.Entry<Tile, float[]>> describe(Image image, Tile tile) {
        Bands bands = Bands.of(image, lens.rendering());
        List<Bands> kinds = index.manifest().kinds();
        if (!kinds.contains(bands)) {
            throw InputException.in(
                    tile.file(), "it has " + bands + ", but the images of the index have " + Bands.inWords(kinds));
        }
        return Optional.of(Map.entry(tile, lens.describe(image.pixels(tile.window(), lens.rendering()), tile)));
    }

    /** An index keeps vectors and not descriptions, so the hit is described again. */
    private List<Matches.Reason> reasons(Search.Found found) {
        Tile tile = found.label().tile();
        Fingerprint then = found.label().fingerprint();
        if (!Files.isReadable(tile.file()) || !then.renewed(tile.file()).hasContentOf(then)) {
            tools.job().tally("hits without reasons, since their files have changed or gone", 1);
            return List.of();
        }
        float[] example = descriptions.get(found.query());
        float[] hit = lens.describe(tools.pixels(tile, lens.rendering()), tile);
        float[] agreement = embedder.embedding().agreement(example, hit);
        List<Integer> entries = IntStream.range(0, agreement.length)
                .filter(entry -> agreement[entry] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(entry -> -agreement[entry]))
                .toList();
        double total = entries.stream().mapToDouble(entry -> agreement[entry]).sum();
        return entries.stream()
                .limit(query.reasons())
                .map(entry -> new Matches.Reason(
                        lens.descriptor().entry(entry), agreement[entry] / total, example[entry], hit[entry]))
                .toList();
    }
}
