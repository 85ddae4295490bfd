package org.juxta.report;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Tile;
import org.juxta.report.Exhibits.Exhibit;

/** The report of {@code similar}. */
record SimilarBody(
        String kind,
        String descriptor,
        long indexed,
        int asked,
        List<Exhibit> examples,
        int found,
        List<NeighbourCard> neighbours) {
    private static final int MOST_EXAMPLES = 12;
    private static final int MOST_HITS = Album.MOST_PICTURES - MOST_EXAMPLES;

    record NeighbourCard(double distance, List<Reason> reasons, Exhibit exhibit) {}

    record Reason(String rule, double share) {}

    static SimilarBody of(Matches matches, Function<Tile, Pixels> reader, Album album) {
        Map<Map.Entry<String, Tile>, Integer> views = new HashMap<>();
        BiFunction<String, Tile, Integer> view = (image, tile) ->
                views.computeIfAbsent(Map.entry(image, tile), unused -> album.add(draft(image, tile, reader)));
        List<Exhibit> examples = matches.examples().stream()
                .limit(MOST_EXAMPLES)
                .map(example -> Exhibit.plain(view.apply(example.image(), example.tile()), ""))
                .toList();
        List<NeighbourCard> cards = matches.hits().stream()
                .limit(MOST_HITS)
                .map(hit -> new NeighbourCard(
                        hit.distance(),
                        hit.reasons().stream()
                                .map(reason -> new Reason(reason.rule(), reason.share()))
                                .toList(),
                        Exhibit.plain(
                                view.apply(hit.image(), hit.tile()),
                                matches.examples().size() > 1
                                        ? "like "
                                                + Discretion.name(hit.example().image())
                                        : "")))
                .toList();
        return new SimilarBody(
                "similar",
                matches.descriptor(),
                matches.searched(),
                matches.examples().size(),
                examples,
                matches.hits().size(),
                cards);
    }

    private static Album.Draft draft(String image, Tile tile, Function<Tile, Pixels> reader) {
        Window window = tile.window();
        String place = String.format(
                Locale.ROOT, "%d × %d at x %d, y %d", window.width(), window.height(), window.x(), window.y());
        return new Album.Draft(
                image,
                Album.canvas(window.width(), window.height()),
                Optional.of(() -> reader.apply(tile)),
                tile.whole() ? "" : place,
                List.of());
    }
}
