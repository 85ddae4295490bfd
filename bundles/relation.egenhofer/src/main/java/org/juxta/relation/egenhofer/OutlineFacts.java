package org.juxta.relation.egenhofer;

import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.geometry.Geometries;
import org.juxta.toolkit.geometry.Outline;
import org.juxta.toolkit.geometry.Outline.Contact;
import org.locationtech.jts.geom.Dimension;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.relateng.RelateNG;

/** The {@link Facts} of any two shapes; none if they don't touch. */
final class OutlineFacts {
    private OutlineFacts() {}

    static int of(Outline a, Outline b, double tolerance) {
        if (tolerance == 0) {
            return exact(a, b);
        }
        return a.isNear(b, tolerance * tolerance)
                ? Facts.touching(oneWay(a, b, tolerance), oneWay(b, a, tolerance))
                : 0;
    }

    private static int oneWay(Outline a, Outline b, double tolerance) {
        int inCore = inOffset(a, b, -tolerance);
        if (Facts.hold(inCore, Facts.SUNK)) {
            return inCore;
        }
        // Most pairs are ruled out by their bounds, which spares growing b.
        boolean held = Boxes.squaredOverhang(a.bounds(), b.bounds()) <= 2 * tolerance * tolerance
                && Facts.hold(inOffset(a, b, tolerance), Facts.HELD);
        return Facts.oneWay(held, Facts.hold(inCore, Facts.ENTERS), false);
    }

    private static int inOffset(Outline a, Outline b, double distance) {
        return b.offset(distance).map(offset -> exact(a, offset)).orElse(0);
    }

    /** Boundaries that cross or keep clear of each other settle it. Only the rest need the full matrix. */
    private static int exact(Outline a, Outline b) {
        if (!Boxes.intersect(a.bounds(), b.bounds())) {
            return 0;
        }
        boolean areaA = a.shape().area() > 0;
        boolean areaB = b.shape().area() > 0;
        Contact contact = a.contact(b);
        if (contact == Contact.CROSSING && areaA && areaB) {
            return Facts.touching(Facts.ENTERS, Facts.ENTERS);
        }
        if (contact != Contact.NONE) {
            IntersectionMatrix matrix = RelateNG.relate(Geometries.of(a.shape()), Geometries.of(b.shape()));
            boolean interiorsMeet = matrix.get(Location.INTERIOR, Location.INTERIOR) != Dimension.FALSE;
            return Facts.touching(
                    Facts.oneWay(matrix.isCoveredBy(), interiorsMeet && areaB, false),
                    Facts.oneWay(matrix.isCovers(), interiorsMeet && areaA, false));
        }
        int ringsOfAInB = a.ringsIn(b);
        int ringsOfBInA = b.ringsIn(a);
        if (ringsOfAInB + ringsOfBInA == 0) {
            return 0;
        }
        boolean aSunk = ringsOfBInA == 0 && ringsOfAInB == a.ringCount();
        boolean bSunk = ringsOfAInB == 0 && ringsOfBInA == b.ringCount();
        return Facts.touching(Facts.oneWay(aSunk, areaB, aSunk), Facts.oneWay(bSunk, areaA, bSunk));
    }
}
