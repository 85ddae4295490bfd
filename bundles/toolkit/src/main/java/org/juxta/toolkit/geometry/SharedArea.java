package org.juxta.toolkit.geometry;

import java.util.Arrays;

/**
 * The area of an intersection, without its outline. A shape is the signed sum of the trapezoids between its edges and a
 * base line, so the area is the signed sum of what each two trapezoids share. No degenerate case can derail that.
 */
final class SharedArea extends EdgeWalk {
    private final double base;
    private double area;

    private SharedArea(EdgeTree a, EdgeTree b) {
        super(a, b);
        base = Math.min(a.bounds[4 * EdgeTree.ROOT + 1], b.bounds[4 * EdgeTree.ROOT + 1]);
    }

    static double of(EdgeTree a, EdgeTree b) {
        // One order of summing, so that swapping the shapes cannot change the rounding.
        SharedArea sum = Arrays.compare(a.ends, b.ends) <= 0 ? new SharedArea(a, b) : new SharedArea(b, a);
        sum.walk();
        return sum.area;
    }

    @Override
    boolean matters(double gapX, double gapY) {
        return gapX < 0;
    }

    @Override
    boolean visit(int edgeOfA, int edgeOfB) {
        double a0 = a.ends[edgeOfA];
        double a1 = a.ends[edgeOfA + 2];
        double b0 = b.ends[edgeOfB];
        double b1 = b.ends[edgeOfB + 2];
        double left = Math.max(Math.min(a0, a1), Math.min(b0, b1));
        double right = Math.min(Math.max(a0, a1), Math.max(b0, b1));
        if (left < right) {
            double height = meanOfLower(
                    height(a.ends, edgeOfA, left),
                    height(a.ends, edgeOfA, right),
                    height(b.ends, edgeOfB, left),
                    height(b.ends, edgeOfB, right));
            area += ((a0 < a1) == (b0 < b1) ? height : -height) * (right - left);
        }
        return false;
    }

    private double height(double[] ends, int edge, double x) {
        return (ends[edge + 1] - base)
                + (ends[edge + 3] - ends[edge + 1]) * (x - ends[edge]) / (ends[edge + 2] - ends[edge]);
    }

    /** The mean over an interval of the lower of two straight lines, given by their heights at its ends. */
    private static double meanOfLower(double aLeft, double aRight, double bLeft, double bRight) {
        double chord = (Math.min(aLeft, bLeft) + Math.min(aRight, bRight)) / 2;
        double leadLeft = aLeft - bLeft;
        double leadRight = aRight - bRight;
        // Where the lines cross, a triangle stands on the chord.
        return leadLeft * leadRight < 0 ? chord - leadLeft * leadRight / (2 * Math.abs(leadLeft - leadRight)) : chord;
    }
}
