package org.juxta.annotations.labelme;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Outlines;
import org.juxta.annotations.files.Sheet;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.files.Faults;

/** One entry of {@code shapes}. */
final class Figure {
    private final int number;
    private final Map<String, String> attributes = new TreeMap<>();
    private String label = "";
    private String type = "";
    private String mask = "";
    private double[] points = {};

    /** Reads the entry that the parser is at. */
    Figure(Json json, int number) throws IOException {
        this.number = number;
        for (String field = json.firstField(); field != null; field = json.nextField()) {
            switch (field) {
                case "label" -> label = text(json);
                case "shape_type" -> type = text(json);
                case "mask" -> mask = text(json);
                case "group_id" -> attributes.put("group", text(json));
                case "description", "score" -> attributes.put(field, text(json));
                case "flags", "attributes" -> json.addTexts(attributes);
                case "points" -> points = json.firstElement() ? json.remainingPoints() : points;
                default -> json.skip();
            }
        }
    }

    private static String text(Json json) throws IOException {
        return Objects.requireNonNullElse(json.text(), "").strip();
    }

    void addTo(Sheet sheet, Job job) {
        if (label.isEmpty()) {
            throw new InputException("a shape has no label");
        }
        if (!Outlines.arePoints(points)) {
            throw fault("has no list of points with x and y numbers");
        }
        Sheet.Mark mark = new Sheet.Mark(number, null, label, attributes);
        switch (type) {
            case "", "polygon", "rotation", "oriented_rectangle" -> sheet.addPolygon(mark, points);
            case "point", "points" -> sheet.addPoints(mark, points);
            case "line", "linestrip" -> sheet.add(mark, Outlines.line(List.of(points)));
            case "rectangle" -> sheet.add(mark, rectangle(job));
            case "circle" -> sheet.add(mark, circle());
            case "mask" ->
                sheet.add(
                        mark,
                        MaskPicture.region(mask, rectangle(job))
                                .orElseThrow(() -> fault("has no mask that fits its box")));
            default -> throw fault("has the unknown shape_type " + Faults.quote(type));
        }
    }

    /** Some of LabelMe's heirs write all four corners. */
    private Box rectangle(Job job) {
        if (points.length != 4 && points.length != 8) {
            throw fault("needs two corners or four");
        }
        return points.length == 4
                ? Outlines.box(points[0], points[1], points[2], points[3], job)
                : Outlines.bounds(List.of(points));
    }

    private Shape circle() {
        if (points.length != 4) {
            throw fault("needs a centre and a point on its rim");
        }
        double radius = Math.hypot(points[2] - points[0], points[3] - points[1]);
        return Outlines.ellipse(
                new Box(points[0] - radius, points[1] - radius, points[0] + radius, points[1] + radius));
    }

    private InputException fault(String cause) {
        return new InputException("the shape " + Faults.quote(label) + " " + cause);
    }
}
