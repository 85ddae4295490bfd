package org.juxta.itests.docs;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;

/**
 * One picture, with an example for each of a model's relations.
 *
 * @param guides a path that shows where the model draws its lines
 */
record Sheet(String name, Choice model, int columns, String guides, List<Example> examples) {
    /** Each example is a square image of this side. */
    static final int SIDE = 90;

    private static final int CELL_WIDTH = 142;
    private static final int CELL_HEIGHT = 124;
    private static final int MARGIN = 10;

    record Example(String relation, Shape a, Shape b) {}

    String svg() {
        int width = columns * CELL_WIDTH;
        int height = MARGIN + (examples.size() + columns - 1) / columns * CELL_HEIGHT;
        String cells = IntStream.range(0, examples.size()).mapToObj(this::cell).collect(Collectors.joining());
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %1$d %2$d">
                <style>
                path { fill-opacity: 0.8; fill-rule: evenodd; stroke-width: 1.5 }
                text { fill: #1c2430; font: 12px sans-serif; text-anchor: middle }
                .frame { fill: #f1f0eb }
                .guides { fill: none; stroke: #a3a8b0; stroke-width: 0.7 }
                .a { fill: #f8b77f; stroke: #d9620a }
                .b { fill: #b9d5f5; stroke: #1565c0; stroke-width: 2.5 }
                </style>
                <rect width="100%%" height="100%%" rx="8" fill="#fff"/>
                %s</svg>
                """, width, height, cells);
    }

    private String cell(int at) {
        Example example = examples.get(at);
        String a = path("a", outline(example.a()));
        String b = path("b", outline(example.b()));
        return String.format(
                Locale.ROOT,
                "<g transform=\"translate(%d %d)\">%s%s%s<text x=\"%d\" y=\"%d\">%s</text></g>\n",
                at % columns * CELL_WIDTH + (CELL_WIDTH - SIDE) / 2,
                at / columns * CELL_HEIGHT + MARGIN,
                path("frame", outline(new Box(0, 0, SIDE, SIDE))),
                guides.isEmpty() ? "" : path("guides", guides),
                example.a().area() > example.b().area() ? a + b : b + a,
                SIDE / 2,
                SIDE + 17,
                example.relation());
    }

    private static String path(String style, String outline) {
        return "<path class=\"" + style + "\" d=\"" + outline + "\"/>";
    }

    private static String outline(Shape shape) {
        if (shape instanceof Region region) {
            return IntStream.range(0, region.ringCount(0))
                    .mapToObj(ring -> ring(region.ring(0, ring)))
                    .collect(Collectors.joining());
        }
        return ring(corners(shape.bounds()));
    }

    static double[] corners(Box box) {
        double left = box.minX();
        double top = box.minY();
        return new double[] {left, top, box.maxX(), top, box.maxX(), box.maxY(), left, box.maxY(), left, top};
    }

    private static String ring(double[] coordinates) {
        return IntStream.range(0, coordinates.length - 2)
                .mapToObj(at -> Double.toString(coordinates[at]).replaceFirst("\\.0$", ""))
                .collect(Collectors.joining(" ", "M", "Z"));
    }
}
