package org.juxta.relation.seventeendlt;

import java.util.Arrays;
import org.juxta.api.relation.Composition;
import org.juxta.toolkit.geometry.Bearings;
import org.juxta.toolkit.geometry.Directions;

/** The composition of 17DLT: every triangle of bearings, under every way in which a grid can merge its corners. */
final class HalvesTable implements Composition {
    private static final int CODES = 17;

    /** For each ab and bc, a bit for each ac. */
    private final int[] allowed = new int[CODES * CODES];

    /** For each triple of signs on an axis, the triples that snapping can make of it. */
    private final int[][][] snapped = new int[27][][];

    HalvesTable(boolean grid) {
        for (int signs = 0; signs < snapped.length; signs++) {
            int[] unsnapped = {signs / 9 - 1, signs / 3 % 3 - 1, signs % 3 - 1};
            snapped[signs] = grid ? merges(unsnapped) : new int[][] {unsnapped};
        }
        for (int ab = 0; ab < Bearings.COUNT; ab++) {
            for (int bc = 0; bc < Bearings.COUNT; bc++) {
                for (int ac = 0; ac < Bearings.COUNT; ac++) {
                    if (Bearings.compose(ab, bc, ac)) {
                        allow(ab, bc, ac);
                    }
                }
            }
        }
    }

    /** Snapping never turns a sign round, but may make any of them 0 as long as the cells are still in an order. */
    private static int[][] merges(int[] signs) {
        int[][] merges = new int[8][];
        int count = 0;
        for (int kept = 0; kept < merges.length; kept++) {
            int[] merged = {signs[0] * (kept & 1), signs[1] * (kept >> 1 & 1), signs[2] * (kept >> 2)};
            if (Directions.signsCompose(merged[0], merged[1], merged[2])) {
                merges[count++] = merged;
            }
        }
        return Arrays.copyOf(merges, count);
    }

    private void allow(int ab, int bc, int ac) {
        for (int[] x : snappings(Bearings.signX(ab), Bearings.signX(bc), Bearings.signX(ac))) {
            for (int[] y : snappings(Bearings.signY(ab), Bearings.signY(bc), Bearings.signY(ac))) {
                allowed[code(x[0], y[0], ab) * CODES + code(x[1], y[1], bc)] |= 1 << code(x[2], y[2], ac);
            }
        }
    }

    private int[][] snappings(int ab, int bc, int ac) {
        return snapped[9 * ab + 3 * bc + ac + 13];
    }

    private static int code(int signX, int signY, int bearing) {
        return SeventeenDlt.half(Directions.code(signX, signY), bearing);
    }

    @Override
    public boolean allows(int ab, int bc, int ac) {
        return (allowed[ab * CODES + bc] >> ac & 1) != 0;
    }
}
