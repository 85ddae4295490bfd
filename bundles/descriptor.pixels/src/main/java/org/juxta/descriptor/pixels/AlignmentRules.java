package org.juxta.descriptor.pixels;

import java.util.stream.IntStream;

/** An edge's strength, and whether the pixel is a ridge or a furrow ⇒ its turn from the image's main direction. */
final class AlignmentRules implements RuleFamily {
    private static final Cuts RELIEF = Cuts.ofSigned("brightness against neighbours", 2, 10);
    private static final int RELIEFS = RELIEF.count();
    private static final int RUN = Edges.STRENGTH.count() * RELIEFS;

    private final int[] weights =
            IntStream.range(0, RUN).map(cell -> Edges.typical(cell / RELIEFS)).toArray();

    @Override
    public int size() {
        return Directions.TURNS * RUN;
    }

    @Override
    public String rule(int cell) {
        return Edges.STRENGTH.item(cell % RUN / RELIEFS) + ", " + RELIEF.item(cell % RELIEFS) + " => "
                + Directions.turn(cell / RUN);
    }

    @Override
    public int[] count(Surroundings scale) {
        float[] pixels = scale.pixels().brightness().values;
        float[] near = scale.near().brightness().values;
        byte[] strengths = scale.edges().strengths;
        byte[] directions = scale.edges().directions;
        int[] counts = new int[(Directions.NONE + 1) * RUN];
        for (int at = 0; at < pixels.length; at++) {
            if (strengths[at] != Edges.UNKNOWN) {
                counts[directions[at] * RUN + strengths[at] * RELIEFS + RELIEF.level(pixels[at] - near[at])]++;
            }
        }
        return Directions.fold(counts, weights);
    }
}
