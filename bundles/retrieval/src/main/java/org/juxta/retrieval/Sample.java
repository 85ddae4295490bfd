package org.juxta.retrieval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.retrieval.Tile;

/** Draws the tiles that a descriptor learns from: at random, but the same ones each time. */
final class Sample {
    private Sample() {}

    static Map<Tile, float[]> of(ImageSet set, Tiling tiling, Lens lens, Job job) {
        int wanted = lens.descriptor().sampleSize();
        Map<Tile, float[]> sample = new HashMap<>();
        List<ImageEntry> images = shuffled(set.images());
        for (int first = 0; first < images.size() && sample.size() < wanted; first += wanted) {
            List<ImageEntry> some = images.subList(first, (int) Math.min(images.size(), (long) first + wanted));
            List<Tile> tiles = shuffled(tilesOf(set, some, tiling, job));
            // Tiles without data leave gaps, which further rounds fill.
            for (int start = 0, end; start < tiles.size() && sample.size() < wanted; start = end) {
                end = start + Math.min(tiles.size() - start, wanted - sample.size());
                Map<String, List<Tile>> drawn = tiles.subList(start, end).stream()
                        .sorted()
                        .collect(Collectors.groupingBy(tile -> tile.file() + tile.mark()));
                new Walk<>(
                                set,
                                (entry, image) -> drawn.getOrDefault(entry.id(), List.of()),
                                (image, tile) -> lens.describe(image, tile).map(values -> Map.entry(tile, values)),
                                job)
                        .over(
                                "sampling",
                                some.stream()
                                        .filter(entry -> drawn.containsKey(entry.id()))
                                        .toList(),
                                found -> sample.put(found.getKey(), found.getValue()));
            }
        }
        if (wanted > 0 && sample.isEmpty()) {
            throw new InputException(Lens.NONE_USABLE);
        }
        return sample;
    }

    /** It reads headers only. */
    static List<Tile> tilesOf(ImageSet set, List<ImageEntry> images, Tiling tiling, Job job) {
        List<List<Tile>> tiles = new ArrayList<>(Collections.nCopies(images.size(), List.of()));
        job.parallel(
                "reading headers",
                images.size(),
                index ->
                        set.read(images.get(index), image -> tiles.set(index, tiling.tiles(images.get(index), image))));
        return tiles.stream().flatMap(List::stream).toList();
    }

    private static <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, new Random(0));
        return shuffled;
    }
}
