package org.juxta.shell.output;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.juxta.api.retrieval.Evaluation;

/** Precision against k, with one line for each descriptor, as SVG. */
public final class PrecisionPlot {
    private static final int LEFT = 64;
    private static final int TOP = 24;
    private static final int RIGHT = 544;
    private static final int BOTTOM = 384;
    private static final int LEGEND_WIDTH = 200;
    private static final int LEGEND_STEP = 22;
    /** Okabe and Ito's colours, which the colour-blind can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private static final List<String> DASHES = List.of("none", "8 4", "2 3");

    private final StringBuilder svg = new StringBuilder();
    private final List<Integer> ks;

    private PrecisionPlot(List<Integer> ks) {
        this.ks = ks;
    }

    /** The names of descriptors need no escaping: they have letters, digits and hyphens only. */
    public static String svg(List<Evaluation> evaluations) {
        PrecisionPlot plot = new PrecisionPlot(evaluations.stream()
                .flatMap(evaluation -> evaluation.ks().stream())
                .distinct()
                .sorted()
                .toList());
        plot.add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$d %2$d' width='%1$d' height='%2$d'"
                        + " font-family='sans-serif' font-size='13' role='img'>",
                RIGHT + LEGEND_WIDTH, BOTTOM + 56);
        plot.add("<title>Precision against the number of images returned</title>");
        plot.add("<rect width='100%%' height='100%%' fill='white'/>");
        plot.axes();
        for (int line = 0; line < evaluations.size(); line++) {
            plot.curve(evaluations.get(line), line);
        }
        plot.add("</svg>");
        return plot.svg.toString();
    }

    private void axes() {
        for (int tenth = 0; tenth <= 10; tenth++) {
            double y = y(tenth / 10.0);
            add("<path d='M%d %.1fH%d' stroke='%s'/>", LEFT, y, RIGHT, tenth == 0 ? "black" : "#ddd");
            add("<text x='%d' y='%.1f' text-anchor='end'>%.1f</text>", LEFT - 8, y + 4, tenth / 10.0);
        }
        double last = Double.NEGATIVE_INFINITY;
        for (int k : ks) {
            // Labels that would run into each other are left out.
            if (x(k) - last >= 28) {
                last = x(k);
                add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", last, BOTTOM + 20, k);
            }
        }
        add("<text x='%d' y='%d' text-anchor='middle'>Images returned (k)</text>", (LEFT + RIGHT) / 2, BOTTOM + 44);
        add("<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>Precision</text>", (TOP + BOTTOM) / 2);
    }

    private void curve(Evaluation evaluation, int line) {
        String colour = COLOURS.get(line % COLOURS.size());
        String stroke = "fill='none' stroke='" + colour + "' stroke-width='2' stroke-dasharray='"
                + DASHES.get(line % DASHES.size()) + "'";
        StringJoiner points = new StringJoiner(" ");
        for (int at = 0; at < evaluation.ks().size(); at++) {
            int k = evaluation.ks().get(at);
            double precision = evaluation.overall().precisions().get(at);
            points.add(String.format(Locale.ROOT, "%.1f,%.1f", x(k), y(precision)));
            add(
                    "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'><title>%s at %d: %.3f</title></circle>",
                    x(k), y(precision), colour, evaluation.descriptor(), k, precision);
        }
        add("<polyline points='%s' %s/>", points, stroke);
        int y = TOP + 8 + line * LEGEND_STEP;
        add("<path d='M%d %dh28' %s/>", RIGHT + 16, y, stroke);
        add("<text x='%d' y='%d'>%s</text>", RIGHT + 52, y + 4, evaluation.descriptor());
    }

    private double x(int k) {
        int span = ks.get(ks.size() - 1) - ks.get(0);
        double along = span == 0 ? 0.5 : (double) (k - ks.get(0)) / span;
        return LEFT + 16 + along * (RIGHT - LEFT - 32);
    }

    private static double y(double precision) {
        return BOTTOM - precision * (BOTTOM - TOP);
    }

    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
