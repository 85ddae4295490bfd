package org.juxta.descriptor.pixels;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.describe.Metric;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Pixels;
import org.juxta.toolkit.cube.CountCube;
import org.osgi.service.component.annotations.Component;

/** Support × confidence of the six rules that tie the three bands of a pixel together, for each cell of colour space. */
@Component
public final class RulesDescriptor implements ImageDescriptor {
    private static final Parameter<Double> MIN_SUPPORT = Parameter.number(
                    "min-support", "Least share of the pixels that a rule needs", 0)
            .orElse(0.001);
    private static final Parameter<Double> MIN_CONFIDENCE = Parameter.number(
                    "min-confidence", "Least confidence that a rule needs", 0)
            .orElse(0.2);

    /** The bands on the left of ab⇒c, ac⇒b, bc⇒a, a⇒bc, b⇒ac and c⇒ab. */
    private static final int[][] BODIES = {{0, 1}, {0, 2}, {1, 2}, {0}, {1}, {2}};

    @Override
    public String name() {
        return "rules";
    }

    @Override
    public String description() {
        return "Association rules between the three bands of a pixel";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(ColourCells.LEVELS, MIN_SUPPORT, MIN_CONFIDENCE);
    }

    @Override
    public Describer describer(Arguments arguments) {
        return new RuleVector(
                new ColourCells(arguments.get(ColourCells.LEVELS)),
                share(arguments, MIN_SUPPORT),
                share(arguments, MIN_CONFIDENCE));
    }

    private static double share(Arguments arguments, Parameter<Double> parameter) {
        double share = arguments.get(parameter);
        if (share > 1) {
            throw new InputException("--" + parameter.name() + " must be a share from 0 to 1, not " + share);
        }
        return share;
    }

    private record RuleVector(ColourCells cells, double minSupport, double minConfidence) implements Describer {
        @Override
        public int length() {
            return cells.size() * BODIES.length;
        }

        @Override
        public String entry(int index) {
            int cell = index / BODIES.length;
            int rule = index % BODIES.length;
            // A rule's head is the body of its converse, and the list is its own mirror image in that.
            return items(cell, BODIES[rule]) + " => " + items(cell, BODIES[BODIES.length - 1 - rule]);
        }

        private String items(int cell, int[] bands) {
            return IntStream.of(bands).mapToObj(band -> cells.item(cell, band)).collect(Collectors.joining(", "));
        }

        @Override
        public Metric metric() {
            return Metric.CHI_SQUARE;
        }

        @Override
        public float[] describe(Pixels pixels) {
            int[] counts = cells.count(pixels);
            CountCube cube = new CountCube(cells.levels(), cells.levels(), cells.levels());
            for (int cell = 0; cell < counts.length; cell++) {
                if (counts[cell] > 0) {
                    cube.add(place(cube, cell, 0, 1, 2), counts[cell]);
                }
            }
            cube.rollUp();
            double total = cube.count(0);
            float[] vector = new float[length()];
            for (int cell = 0; cell < counts.length; cell++) {
                double support = counts[cell] / total;
                if (counts[cell] == 0 || support < minSupport) {
                    continue;
                }
                for (int rule = 0; rule < BODIES.length; rule++) {
                    double confidence = (double) counts[cell] / cube.count(place(cube, cell, BODIES[rule]));
                    if (confidence >= minConfidence) {
                        vector[cell * BODIES.length + rule] = (float) (support * confidence);
                    }
                }
            }
            return vector;
        }

        private int place(CountCube cube, int cell, int... bands) {
            int place = 0;
            for (int band : bands) {
                place += cube.offset(band, cells.level(cell, band));
            }
            return place;
        }
    }
}
