package org.juxta.shell.command;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Matches.Hit;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.retrieval.Tile;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Text;

/** What {@code similar} prints of a hit. A table has only the columns that say something. */
final class HitColumns {
    private HitColumns() {}

    static Columns<Hit> of(Matches matches, boolean explain, Retrieval retrieval, Job job) {
        Columns<Hit> columns = new Columns<Hit>()
                .everywhere("image", Hit::image)
                .field("distance", Hit::distance)
                .figure("distance", hit -> String.format(Locale.ROOT, "%.4f", hit.distance()))
                .field("example", hit -> hit.example().image())
                .field("file", hit -> hit.tile().file().toString())
                .field("box", hit -> box(hit.tile().window()))
                .field("map_box", hit -> mapBox(hit.tile()))
                .field("crs", hit -> crs(hit.tile()))
                .geometry(hit -> polygon(retrieval.footprint(hit.tile()), job));
        if (matches.hits().stream().anyMatch(hit -> !hit.tile().whole())) {
            columns = columns.figure("x", hit -> hit.tile().window().x())
                    .figure("y", hit -> hit.tile().window().y())
                    .text(
                            "size",
                            hit -> hit.tile().window().width() + "x"
                                    + hit.tile().window().height());
        }
        if (matches.hits().stream().anyMatch(hit -> hit.tile().transform().isPresent())) {
            columns =
                    columns.text("centre on the map", hit -> centre(hit.tile())).text("crs", hit -> crs(hit.tile()));
        }
        if (matches.examples().size() > 1) {
            columns = columns.text("nearest example", hit -> hit.example().image());
        }
        return !explain
                ? columns
                : columns.field(
                                "rules",
                                hit -> hit.reasons().stream()
                                        .map(HitColumns::fields)
                                        .toList())
                        .prose(
                                "rules",
                                hit -> hit.reasons().stream()
                                        .map(reason -> reason.rule() + " (" + Text.percent(reason.share(), 1) + ")")
                                        .collect(Collectors.joining("; ")));
    }

    private static List<Integer> box(Window window) {
        return List.of(window.x(), window.y(), window.endX(), window.endY());
    }

    private static @Nullable String crs(Tile tile) {
        return tile.transform().flatMap(MapTransform::crs).orElse(null);
    }

    private static @Nullable List<Double> mapBox(Tile tile) {
        List<Double> xs = tile.corners().stream().map(Tile.Place::x).toList();
        List<Double> ys = tile.corners().stream().map(Tile.Place::y).toList();
        return xs.isEmpty()
                ? null
                : List.of(Collections.min(xs), Collections.min(ys), Collections.max(xs), Collections.max(ys));
    }

    private static String centre(Tile tile) {
        List<Double> box = mapBox(tile);
        if (box == null) {
            return "";
        }
        boolean degrees = box.stream().allMatch(number -> Math.abs(number) <= 360);
        double x = (box.get(0) + box.get(2)) / 2;
        double y = (box.get(1) + box.get(3)) / 2;
        return degrees
                ? String.format(Locale.ROOT, "%.6f, %.6f", x, y)
                : String.format(Locale.ROOT, "%.1f, %.1f", x, y);
    }

    private static @Nullable Map<String, Object> polygon(List<Tile.Place> corners, Job job) {
        if (corners.isEmpty()) {
            job.tally("hits without a geometry, since their images have no known reference system", 1);
            return null;
        }
        Map<String, Object> polygon = new LinkedHashMap<>();
        polygon.put("type", "Polygon");
        polygon.put(
                "coordinates",
                List.of(Stream.concat(corners.stream(), Stream.of(corners.get(0)))
                        .map(place -> List.of(place.x(), place.y()))
                        .toList()));
        return polygon;
    }

    private static Map<String, Object> fields(Matches.Reason reason) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("rule", reason.rule());
        fields.put("share", reason.share());
        fields.put("in_example", reason.inExample());
        fields.put("in_hit", reason.inHit());
        return fields;
    }
}
