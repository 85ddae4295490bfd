package org.juxta.annotations.files;

import java.util.Arrays;
import java.util.Optional;
import org.juxta.api.scene.Region;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * A quick proof that an outline never touches itself, which spares most polygons the general test of validity. It
 * sweeps down the edges, and compares those whose bounds meet.
 */
final class SimpleRing {
    /** An outline that needs more comparisons for each edge is left to the general test, which has an index. */
    private static final int PAIRS_PER_EDGE = 64;

    private final double[] xy;
    private final int edges;

    private SimpleRing(double[] ring) {
        xy = ring;
        edges = ring.length / 2 - 1;
    }

    /** What an outline encloses, if it is plainly valid. */
    static Optional<Region> region(double[] outline) {
        SimpleRing ring = new SimpleRing(closed(outline));
        return ring.edges > 3 && ring.isSimple()
                ? Optional.of(new Region(new double[][][] {{ring.xy}}))
                : Optional.empty();
    }

    /** The outline without repeated points, ending on its first. */
    private static double[] closed(double[] outline) {
        double[] ring = new double[outline.length + 2];
        int length = 0;
        for (int at = 0; at <= outline.length; at += 2) {
            int from = at < outline.length ? at : 0;
            if (length == 0 || outline[from] != ring[length - 2] || outline[from + 1] != ring[length - 1]) {
                ring[length++] = outline[from];
                ring[length++] = outline[from + 1];
            }
        }
        return length == ring.length ? ring : Arrays.copyOf(ring, length);
    }

    private boolean isSimple() {
        long[] byTop = new long[edges];
        Arrays.setAll(byTop, edge -> (long) rank(low(edge, 1)) << Integer.SIZE | edge);
        Arrays.sort(byTop);
        long budget = (long) PAIRS_PER_EDGE * edges;
        for (int first = 0; first < edges; first++) {
            int a = (int) byTop[first];
            int bottom = rank(high(a, 1));
            double left = low(a, 0);
            double right = high(a, 0);
            for (int second = first + 1; second < edges && byTop[second] >> Integer.SIZE <= bottom; second++) {
                int b = (int) byTop[second];
                if (--budget < 0 || (low(b, 0) <= right && high(b, 0) >= left && mayMeet(a, b))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A whole number that never falls as the value rises. */
    private static int rank(double value) {
        int bits = Float.floatToRawIntBits((float) value + 0f);
        return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    }

    /** Neighbours are let pass: where one doubles back, the edge after it touches the other. */
    private boolean mayMeet(int a, int b) {
        int apart = Math.abs(a - b);
        return apart > 1 && apart < edges - 1 && side(a, b) * side(a, b + 1) <= 0 && side(b, a) * side(b, a + 1) <= 0;
    }

    private int side(int edge, int point) {
        int at = 2 * edge;
        return CGAlgorithmsDD.orientationIndex(
                xy[at], xy[at + 1], xy[at + 2], xy[at + 3], xy[2 * point], xy[2 * point + 1]);
    }

    private double low(int edge, int axis) {
        double from = xy[2 * edge + axis];
        double to = xy[2 * edge + 2 + axis];
        return from < to ? from : to;
    }

    private double high(int edge, int axis) {
        double from = xy[2 * edge + axis];
        double to = xy[2 * edge + 2 + axis];
        return from > to ? from : to;
    }
}
