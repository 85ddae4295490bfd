package org.juxta.annotations.cvat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Outlines;
import org.juxta.annotations.files.Sheet;
import org.juxta.annotations.xml.Element;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.api.Job;
import org.juxta.api.scene.Mask;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.files.Faults;

/** The shapes that CVAT draws. Their faults name no place. */
final class Shapes {
    private Shapes() {}

    /** Whether a track, or a point of a skeleton, has left the picture. */
    static boolean isOutside(Element shape) {
        return shape.attribute("outside").equals("1");
    }

    static Map<String, String> attributes(Element shape) {
        Map<String, String> attributes = new HashMap<>();
        attributes.put("occluded", shape.attribute("occluded"));
        attributes.put("group", shape.attribute("group_id"));
        for (Element child : shape.children) {
            if (child.name.equals("attribute") && !child.attribute("name").isEmpty()) {
                attributes.put(child.attribute("name"), child.text());
            }
        }
        return attributes;
    }

    static void add(Element shape, Sheet.Mark mark, Sheet sheet, Job job) {
        if (mark.label().isEmpty()) {
            throw new InputException("a shape has no label");
        }
        switch (shape.name) {
            case "box" ->
                sheet.add(
                        mark,
                        Outlines.turned(
                                Outlines.box(
                                        number(shape, "xtl"),
                                        number(shape, "ytl"),
                                        number(shape, "xbr"),
                                        number(shape, "ybr"),
                                        job),
                                shape.attributes));
            case "ellipse" -> sheet.add(mark, Outlines.turned(ellipse(shape, job), shape.attributes));
            case "polygon" -> sheet.addPolygon(mark, points(shape));
            case "polyline" -> sheet.add(mark, Outlines.line(List.of(points(shape))));
            case "points" -> sheet.addPoints(mark, points(shape));
            case "mask" -> sheet.add(mark, mask(shape));
            case "cuboid", "skeleton" -> addBounds(shape, mark, sheet, job);
            default -> throw new InputException("the shape " + Faults.quote(shape.name) + " is unknown");
        }
    }

    private static Shape ellipse(Element shape, Job job) {
        double x = number(shape, "cx");
        double y = number(shape, "cy");
        double across = number(shape, "rx");
        double down = number(shape, "ry");
        return Outlines.ellipse(Outlines.box(x - across, y - down, x + across, y + down, job));
    }

    private static void addBounds(Element shape, Sheet.Mark mark, Sheet sheet, Job job) {
        List<double[]> corners = shape.name.equals("cuboid")
                ? Stream.of("tl1", "bl1", "tr1", "br1", "tl2", "bl2", "tr2", "br2")
                        .map(corner -> new double[] {number(shape, "x" + corner), number(shape, "y" + corner)})
                        .toList()
                : shape.children.stream()
                        .filter(point -> point.name.equals("points") && !isOutside(point))
                        .map(Shapes::points)
                        .toList();
        job.tally(
                corners.isEmpty()
                        ? "skeletons without a visible point left out"
                        : "cuboids and skeletons read as their bounds",
                1);
        if (!corners.isEmpty()) {
            sheet.add(mark, Outlines.bounds(corners));
        }
    }

    /** Runs along the rows of a box, outside and inside by turns. */
    private static Shape mask(Element shape) {
        double[] runs = numbers(shape, "rle");
        Optional<Mask> mask = Outlines.mask(number(shape, "height"), number(shape, "width"), runs);
        return mask.orElseThrow(() -> new InputException("the run lengths of a mask do not fill its box"))
                .transposedAt((int) number(shape, "left"), (int) number(shape, "top"))
                .orElseThrow(() -> new InputException("a mask has no pixel"));
    }

    private static double[] points(Element shape) {
        double[] points = numbers(shape, "points");
        if (!Outlines.arePoints(points)) {
            throw new InputException("the points of a shape are not pairs of numbers");
        }
        return points;
    }

    private static double[] numbers(Element shape, String name) {
        char[] text = shape.attributes
                .getOrDefault(name, "")
                .replace(';', ',')
                .replace(", ", ",")
                .strip()
                .toCharArray();
        int count = 1;
        for (char c : text) {
            count += c == ',' ? 1 : 0;
        }
        InputLimit.VERTICES.check(count / 2);
        double[] numbers = new double[count];
        for (int number = 0, from = 0, to = 0; to <= text.length; to++) {
            if (to == text.length || text[to] == ',') {
                numbers[number++] = Numbers.parse(text, from, to);
                from = to + 1;
            }
        }
        return numbers;
    }

    private static double number(Element shape, String name) {
        return Numbers.named(name, shape.attribute(name));
    }
}
