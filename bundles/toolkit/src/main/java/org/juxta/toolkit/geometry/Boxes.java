package org.juxta.toolkit.geometry;

import java.util.Optional;
import org.juxta.api.scene.Box;

/** Arithmetic on pairs of boxes. It takes no roots, so it is exact for whole pixels. */
public final class Boxes {
    private Boxes() {}

    /** The smallest box that holds both. */
    public static Box around(Box a, Box b) {
        return new Box(
                Math.min(a.minX(), b.minX()),
                Math.min(a.minY(), b.minY()),
                Math.max(a.maxX(), b.maxX()),
                Math.max(a.maxY(), b.maxY()));
    }

    /** Whether the boxes share a point. */
    public static boolean intersect(Box a, Box b) {
        return a.minX() <= b.maxX() && b.minX() <= a.maxX() && a.minY() <= b.maxY() && b.minY() <= a.maxY();
    }

    /** Whether a point lies in a box or on its boundary. */
    public static boolean covers(Box box, double x, double y) {
        return box.minX() <= x && x <= box.maxX() && box.minY() <= y && y <= box.maxY();
    }

    /** The square of the distance between the nearest points. */
    public static double squaredGap(Box a, Box b) {
        return squaredExcess(a.minX() - b.maxX(), b.minX() - a.maxX())
                + squaredExcess(a.minY() - b.maxY(), b.minY() - a.maxY());
    }

    /** The square of the distance from b to the point of a that is farthest from it. */
    public static double squaredOverhang(Box a, Box b) {
        return squaredExcess(b.minX() - a.minX(), a.maxX() - b.maxX())
                + squaredExcess(b.minY() - a.minY(), a.maxY() - b.maxY());
    }

    /** The area that two boxes which {@link #intersect} share. */
    public static double sharedArea(Box a, Box b) {
        return (Math.min(a.maxX(), b.maxX()) - Math.max(a.minX(), b.minX()))
                * (Math.min(a.maxY(), b.maxY()) - Math.max(a.minY(), b.minY()));
    }

    /** The part of a box that is at least a margin from its boundary, if that part has an area. */
    static Optional<Box> shrunk(Box box, double margin) {
        return Math.min(box.width(), box.height()) > 2 * margin
                ? Optional.of(
                        new Box(box.minX() + margin, box.minY() + margin, box.maxX() - margin, box.maxY() - margin))
                : Optional.empty();
    }

    static double squaredExcess(double onOneSide, double onTheOther) {
        double excess = Math.max(0, Math.max(onOneSide, onTheOther));
        return excess * excess;
    }
}
