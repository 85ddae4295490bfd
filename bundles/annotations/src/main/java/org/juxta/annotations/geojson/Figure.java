package org.juxta.annotations.geojson;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Outlines;
import org.juxta.annotations.files.Sheet;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Faults;

/** The geometry of a feature as it is written, with collections and the parts of multiple geometries taken apart. */
final class Figure {
    private static final Map<String, Integer> DEPTHS =
            Map.of("Point", 0, "MultiPoint", 1, "LineString", 1, "MultiLineString", 2, "Polygon", 2, "MultiPolygon", 3);

    /** For each polygon, its outline and then its holes. */
    final List<List<double[]>> polygons = new ArrayList<>(0);

    final List<double[]> lines = new ArrayList<>(0);
    final List<double[]> points = new ArrayList<>(0);
    /** What is wrong with it, if anything. */
    @Nullable
    String fault;

    /** Nested lists that end in lists of points. A lone point has the depth 0, and an empty list -1. */
    static final class Coordinates {
        private static final double[] NONE = {};
        static final Coordinates EMPTY = new Coordinates(-1, NONE, List.of());

        private final int depth;
        private final double[] points;
        private final List<Coordinates> lists;

        private Coordinates(int depth, double[] points, List<Coordinates> lists) {
            this.depth = depth;
            this.points = points;
            this.lists = lists;
        }

        /** Reads the value that the parser is at. */
        static Coordinates read(Json json) throws IOException {
            return json.firstElement() ? fromFirstElement(json) : EMPTY;
        }

        private static Coordinates fromFirstElement(Json json) throws IOException {
            if (!json.isArray()) {
                double[] numbers = json.remainingNumbers();
                return new Coordinates(0, Arrays.copyOf(numbers, Math.min(2, numbers.length)), List.of());
            }
            boolean filled = json.nextElement();
            if (filled && !json.isArray()) {
                return new Coordinates(1, json.pointsFromFirstNumber(), List.of());
            }
            List<Coordinates> lists = new ArrayList<>(1);
            lists.add(filled ? fromFirstElement(json) : EMPTY);
            while (json.nextElement()) {
                lists.add(read(json));
            }
            lists.removeIf(list -> list.depth < 0);
            if (lists.isEmpty()) {
                return EMPTY;
            }
            int depth = lists.get(0).depth;
            return new Coordinates(
                    lists.stream().allMatch(list -> list.depth == depth && depth > 0)
                            ? depth + 1
                            : Integer.MAX_VALUE / 2,
                    NONE,
                    lists);
        }

        List<double[]> outlines() {
            return lists.stream().map(list -> list.points).toList();
        }
    }

    static boolean isGeometry(String type) {
        return DEPTHS.containsKey(type) || type.equals("GeometryCollection");
    }

    void add(String type, Coordinates given) {
        if (!isGeometry(type)) {
            fault = "the geometry " + Faults.quote(type) + " is unknown";
        } else if (given.depth >= 0 && given.depth != DEPTHS.getOrDefault(type, -1)) {
            fault = "the coordinates are not nested as those of a " + type;
        } else if (given.depth >= 0) {
            switch (type) {
                case "Polygon" -> polygons.add(given.outlines());
                case "MultiPolygon" -> given.lists.forEach(part -> polygons.add(part.outlines()));
                case "LineString" -> lines.add(given.points);
                case "MultiLineString" -> lines.addAll(given.outlines());
                default -> points.add(given.points);
            }
        }
    }

    /** Every list of x, y, x, y … */
    List<double[]> outlines() {
        List<double[]> all = new ArrayList<>(lines);
        all.addAll(points);
        polygons.forEach(all::addAll);
        return all;
    }

    /** Throws what is wrong with it, without a place. */
    void check() {
        if (fault != null) {
            throw new InputException(fault);
        }
        long numbers = 0;
        for (double[] outline : outlines()) {
            if (!Outlines.arePoints(outline)) {
                throw new InputException("a feature has coordinates that are no x and y numbers");
            }
            numbers += outline.length;
        }
        InputLimit.VERTICES.check(numbers / 2);
    }

    /** Measures from a map's north-west corner, with y downward. */
    void flip(double west, double north) {
        for (double[] outline : outlines()) {
            for (int at = 0; at < outline.length; at += 2) {
                outline[at] -= west;
                outline[at + 1] = north - outline[at + 1];
            }
        }
    }

    /** Adds one object for its polygons, one for its lines, and one for each point. */
    void addTo(Sheet sheet, Sheet.Mark mark, Job job) {
        boolean mixed = Stream.of(polygons, lines, points)
                        .filter(kind -> !kind.isEmpty())
                        .count()
                > 1;
        if (!polygons.isEmpty()) {
            sheet.add(mark, Outlines.area(polygons, job));
        }
        if (!lines.isEmpty()) {
            sheet.add(mixed ? mark.part("line") : mark, Outlines.line(lines));
        }
        if (!points.isEmpty()) {
            sheet.addPoints(
                    mixed ? mark.part("point") : mark,
                    points.stream().flatMapToDouble(Arrays::stream).toArray());
        }
        polygons.clear();
    }
}
