package org.juxta.descriptor.pixels;

import java.util.Arrays;

/**
 * An edge's strength ⇒ how the edges on its brighter and darker sides are turned against it. This tells steps from
 * lines, stripes and speckle. The sides turn with the edge, so the image's own turn does not matter.
 */
final class FlankRules implements RuleFamily {
    private static final int REACH = 2;
    private static final int[] TURN_OF_STEPS = {0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6};
    private static final String[] SIDES = {
        "edge at 0°",
        "edge at 30°",
        "edge at 55°",
        "edge at 90°",
        "edge at 125°",
        "edge at 150°",
        "edge at 180°",
        "flat"
    };
    private static final int FLAT = SIDES.length - 1;

    private final int[] stepX = new int[Directions.COUNT];
    private final int[] stepY = new int[Directions.COUNT];
    /** The item for a neighbour, by its strength and then by its direction less the pixel's. */
    private final byte[] sides = new byte[Edges.STRENGTH.count() * Directions.COUNT];

    FlankRules() {
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            double angle = direction * Math.PI / Directions.AXES;
            stepX[direction] = (int) Math.rint(REACH * StrictMath.cos(angle));
            stepY[direction] = (int) Math.rint(REACH * StrictMath.sin(angle));
        }
        for (int at = 0; at < sides.length; at++) {
            sides[at] =
                    (byte) (at < Directions.COUNT ? FLAT : TURN_OF_STEPS[Directions.steps(0, at, Directions.COUNT)]);
        }
    }

    @Override
    public int size() {
        return (Edges.STRENGTH.count() - 1) * SIDES.length * SIDES.length;
    }

    @Override
    public String rule(int cell) {
        return Edges.STRENGTH.item(1 + cell / SIDES.length / SIDES.length) + " => brighter side "
                + SIDES[cell / SIDES.length % SIDES.length] + ", darker side " + SIDES[cell % SIDES.length];
    }

    @Override
    public int[] count(Surroundings scale) {
        int width = scale.edges().alongX.width;
        int height = scale.edges().alongX.height;
        byte[] strengths = scale.edges().strengths;
        byte[] directions = scale.edges().directions;
        int mask = Directions.COUNT - 1;
        int run = SIDES.length * SIDES.length;
        // Flat pixels are counted too and then dropped, which is quicker than telling them apart.
        int[] counts = new int[run + size()];
        for (int y = REACH; y < height - REACH; y++) {
            for (int at = y * width + REACH; at < (y + 1) * width - REACH; at++) {
                int direction = directions[at] & mask;
                int step = stepY[direction] * width + stepX[direction];
                int ahead = strengths[at + step];
                int behind = strengths[at - step];
                if ((strengths[at] | ahead | behind) >= 0) {
                    int brighter = sides[ahead * Directions.COUNT + ((directions[at + step] - direction) & mask)];
                    int darker = sides[behind * Directions.COUNT + ((directions[at - step] - direction) & mask)];
                    counts[strengths[at] * run + brighter * SIDES.length + darker]++;
                }
            }
        }
        return Arrays.copyOfRange(counts, run, counts.length);
    }
}
