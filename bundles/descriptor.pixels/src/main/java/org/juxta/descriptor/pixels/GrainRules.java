package org.juxta.descriptor.pixels;

import java.util.stream.IntStream;

/**
 * How strong and how parallel the edges of a small patch are ⇒ their turn from the image's main direction. This tells
 * roads, fields and street grids from woods. It reads the patch's structure tensor.
 */
final class GrainRules implements RuleFamily {
    private static final String[] ORDERS = {
        "not parallel", "barely parallel", "somewhat parallel", "fairly parallel", "mostly parallel", "parallel"
    };
    private static final int RUN = Edges.STRENGTH.count() * ORDERS.length;

    private final int[] weights = IntStream.range(0, RUN)
            .map(cell -> Edges.typical(cell / ORDERS.length) * (1 + cell % ORDERS.length))
            .toArray();

    @Override
    public int size() {
        return Directions.TURNS * RUN;
    }

    @Override
    public String rule(int cell) {
        return "patch with " + Edges.STRENGTH.item(cell % RUN / ORDERS.length) + ", " + ORDERS[cell % ORDERS.length]
                + " => " + Directions.turn(cell / RUN);
    }

    @Override
    public int[] count(Surroundings scale) {
        Edges edges = scale.edges();
        Plane product = new Plane(edges.alongX.width, edges.alongX.height);
        float[] xx = patches(edges.alongX.values, edges.alongX.values, product);
        float[] yy = patches(edges.alongY.values, edges.alongY.values, product);
        float[] xy = patches(edges.alongX.values, edges.alongY.values, product);
        int[] counts = new int[(Directions.NONE + 1) * RUN];
        for (int at = 0; at < xx.length; at++) {
            float energy = xx[at] + yy[at];
            if (Float.isNaN(energy)) {
                continue;
            }
            float difference = xx[at] - yy[at];
            float spread = (float) Math.sqrt(difference * difference + 4 * xy[at] * xy[at]);
            int order = Math.min(ORDERS.length - 1, (int) (ORDERS.length * spread / energy));
            // The tensor's main eigenvector, in whichever of its two forms does not cancel.
            float major = Math.abs(difference) + spread;
            int direction = difference >= 0 ? Directions.of(major, 2 * xy[at]) : Directions.of(2 * xy[at], major);
            counts[direction * RUN + Edges.STRENGTH.level((float) Math.sqrt(energy)) * ORDERS.length + order]++;
        }
        return Directions.fold(counts, weights);
    }

    private static float[] patches(float[] first, float[] second, Plane scratch) {
        float[] products = scratch.values;
        for (int at = 0; at < products.length; at++) {
            products[at] = first[at] * second[at];
        }
        return scratch.halved().smoothed().values;
    }
}
