package org.juxta.shell.command;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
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

/** What {@code similar} prints of a hit. */
final class HitColumns {
    /** A line of the table: a hit with one of its reasons. */
    record Line(Hit hit, int reason) {}

    private HitColumns() {}

    static Columns<Hit> fields(boolean explain, Retrieval retrieval, Job job) {
        Columns<Hit> columns = new Columns<Hit>()
                .field("image", Hit::image)
                .field("distance", Hit::distance)
                .field("example", hit -> hit.example().image())
                .field("file", hit -> hit.tile().file().toString())
                .field("box", hit -> box(hit.tile().window()))
                .field("map_box", hit -> mapBox(hit.tile()))
                .field("crs", hit -> crs(hit.tile()))
                .geometry(hit -> polygon(retrieval.footprint(hit.tile()), job));
        if (!explain) {
            return columns;
        }
        return columns.field("rules", ofReasons(Matches.Reason::rule))
                .field("shares", ofReasons(Matches.Reason::share));
    }

    private static Function<Hit, @Nullable Object> ofReasons(Function<Matches.Reason, Object> value) {
        return hit -> hit.reasons().stream().map(value).toList();
    }

    static List<Line> lines(Matches matches, boolean explain) {
        return matches.hits().stream()
                .flatMap(hit -> IntStream.range(
                                0, explain ? Math.max(1, hit.reasons().size()) : 1)
                        .mapToObj(reason -> new Line(hit, reason)))
                .toList();
    }

    /** It has only the columns that say something. */
    static Columns<Line> table(Matches matches, boolean explain) {
        Columns<Line> columns = new Columns<Line>()
                .text("image", once(Hit::image))
                .figure("distance", once(hit -> String.format(Locale.ROOT, "%.4f", hit.distance())));
        if (matches.hits().stream().anyMatch(hit -> !hit.tile().whole())) {
            columns = columns.text(
                    "x,y,width,height", once(hit -> region(hit.tile().window())));
        }
        if (matches.hits().stream().anyMatch(hit -> hit.tile().transform().isPresent())) {
            columns = columns.text("centre on the map", once(hit -> centre(hit.tile())))
                    .text("crs", once(hit -> crs(hit.tile())));
        }
        if (matches.examples().size() > 1) {
            columns = columns.text("nearest example", once(hit -> hit.example().image()));
        }
        if (!explain) {
            return columns;
        }
        return columns.figure("share", ofReason(reason -> Text.percent(reason.share(), 1)))
                .prose("rule", ofReason(Matches.Reason::rule));
    }

    private static Function<Line, @Nullable Object> once(Function<Hit, @Nullable Object> value) {
        return line -> line.reason == 0 ? value.apply(line.hit) : null;
    }

    private static Function<Line, @Nullable Object> ofReason(Function<Matches.Reason, String> value) {
        return line -> line.hit.reasons().isEmpty()
                ? null
                : value.apply(line.hit.reasons().get(line.reason));
    }

    /** As {@code --region} takes it. */
    private static String region(Window window) {
        return window.x() + "," + window.y() + "," + window.width() + "," + window.height();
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
}
