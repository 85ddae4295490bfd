package org.juxta.retrieval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.retrieval.Tile;
import org.juxta.toolkit.files.FileNames;

/** Visits tiles on all of a job's threads: small images side by side, and the windows of a large one. */
final class Walk<T> {
    private static final int BATCH_IMAGES = 1024;
    private static final int MOST_TILES_ALONE = 4;

    private final ImageSet set;
    private final BiFunction<ImageEntry, Image, List<Tile>> tiles;
    private final BiFunction<Image, Tile, Optional<T>> work;
    private final Job job;
    /** The progress of each batch would hide that of the whole. */
    private final Job quiet;

    Walk(
            ImageSet set,
            BiFunction<ImageEntry, Image, List<Tile>> tiles,
            BiFunction<Image, Tile, Optional<T>> work,
            Job job) {
        this.set = set;
        this.tiles = tiles;
        this.work = work;
        this.job = job;
        this.quiet = new Job(job.threads(), Progress.UNHEARD);
    }

    /** Hands over the results in order, on the caller's thread. An image that is skipped as bad gives none. */
    void over(String stage, List<ImageEntry> images, Consumer<T> results) {
        for (int first = 0; first < images.size(); first += BATCH_IMAGES) {
            List<ImageEntry> batch = images.subList(first, Math.min(images.size(), first + BATCH_IMAGES));
            List<Optional<List<T>>> small = new ArrayList<>(Collections.nCopies(batch.size(), Optional.of(List.of())));
            AtomicInteger done = new AtomicInteger(first);
            quiet.parallel(stage, batch.size(), index -> {
                job.check();
                set.read(batch.get(index), image -> small.set(index, ofSmall(batch.get(index), image)));
                job.progress(stage, done.addAndGet(small.get(index).isPresent() ? 1 : 0), images.size());
            });
            for (int index = 0; index < batch.size(); index++) {
                ImageEntry entry = batch.get(index);
                small.get(index).orElseGet(() -> ofLarge(stage, entry)).forEach(results);
            }
        }
    }

    private Optional<List<T>> ofSmall(ImageEntry entry, Image image) {
        List<Tile> all = tiles.apply(entry, image);
        if (all.size() > MOST_TILES_ALONE) {
            return Optional.empty();
        }
        List<T> results = new ArrayList<>(all.size());
        all.forEach(tile -> work.apply(image, tile).ifPresent(results::add));
        return Optional.of(results);
    }

    private List<T> ofLarge(String stage, ImageEntry entry) {
        List<Optional<T>> results = new ArrayList<>();
        boolean good = set.read(entry, image -> {
            List<Tile> all = tiles.apply(entry, image);
            results.addAll(Collections.nCopies(all.size(), Optional.empty()));
            job.parallel(
                    stage + " " + FileNames.name(entry.file()),
                    all.size(),
                    index -> results.set(index, work.apply(image, all.get(index))));
        });
        return good ? results.stream().flatMap(Optional::stream).toList() : List.of();
    }
}
