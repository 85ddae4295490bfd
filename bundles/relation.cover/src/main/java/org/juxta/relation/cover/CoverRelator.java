package org.juxta.relation.cover;

import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.geometry.Outline;
import org.juxta.toolkit.geometry.ShapeRelator;

/** Measures how much of each shape lies in the other. */
final class CoverRelator extends ShapeRelator {
    /** Just under 90%, so that a share of exactly 90% counts however its coordinates were rounded. */
    private static final double MOST = 0.9 - 1e-13;

    @Override
    protected int ofBoxes(Box a, Box b, Frame frame) {
        if (!Boxes.intersect(a, b)) {
            return Cover.APART;
        }
        double shared = Boxes.sharedArea(a, b);
        return code(isMostlyIn(a, b, shared), isMostlyIn(b, a, shared));
    }

    @Override
    protected int ofOutlines(Outline a, Outline b, Frame frame) {
        if (a.shape() instanceof TileEnvelope first
                && b.shape() instanceof TileEnvelope second
                && first.grid().equals(second.grid())) {
            return ofEnvelopes(first, second);
        }
        if (!a.intersects(b)) {
            return Cover.APART;
        }
        double smaller = Math.min(a.shape().area(), b.shape().area());
        boolean worthMeasuring = smaller > 0 && Boxes.sharedArea(a.bounds(), b.bounds()) >= MOST * smaller;
        double shared = worthMeasuring ? a.sharedArea(b) : 0;
        return code(isMostlyIn(a.shape(), b, shared), isMostlyIn(b.shape(), a, shared));
    }

    private static int ofEnvelopes(TileEnvelope a, TileEnvelope b) {
        if (!Boxes.intersect(a.bounds(), b.bounds())) {
            return Cover.APART;
        }
        double shared = a.sharedArea(b);
        if (shared == 0 && !a.touches(b)) {
            return Cover.APART;
        }
        return code(shared >= MOST * a.area(), shared >= MOST * b.area());
    }

    private static boolean isMostlyIn(Box a, Box b, double shared) {
        return a.area() > 0 ? shared >= MOST * a.area() : Boxes.covers(b, a.centreX(), a.centreY());
    }

    private static boolean isMostlyIn(Shape a, Outline b, double shared) {
        return a.area() > 0 ? shared >= MOST * a.area() : b.covers(a.centreX(), a.centreY());
    }

    private static int code(boolean aInB, boolean bInA) {
        if (aInB) {
            return bInA ? Cover.COINCIDES : Cover.WITHIN;
        }
        return bInA ? Cover.AROUND : Cover.PARTLY_OVER;
    }
}
