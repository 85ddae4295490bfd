package org.juxta.annotations.files;

import java.util.stream.IntStream;
import org.juxta.api.InputLimit;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.noding.BasicSegmentString;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentIntersector;
import org.locationtech.jts.noding.SegmentString;

/** Refuses a scribble. Its crossings grow with the square of its vertices, and so would the work of repairing it. */
final class Crossings implements SegmentIntersector {
    private final LineIntersector intersector = new RobustLineIntersector();
    private int count;

    private Crossings() {}

    /** Takes a line, a boundary or several of either. */
    static void check(Geometry rings) {
        long vertices = rings.getNumPoints();
        if (InputLimit.CROSSINGS.isPassedBy(vertices * vertices / 2)) {

            new MCIndexNoder(new Crossings())
                    .computeNodes(IntStream.range(0, rings.getNumGeometries())
                            .mapToObj(ring -> new BasicSegmentString(
                                    rings.getGeometryN(ring).getCoordinates(), null))
                            .toList());
        }
    }

    @Override
    public void processIntersections(SegmentString a, int edgeOfA, SegmentString b, int edgeOfB) {
        intersector.computeIntersection(
                a.getCoordinate(edgeOfA),
                a.getCoordinate(edgeOfA + 1),
                b.getCoordinate(edgeOfB),
                b.getCoordinate(edgeOfB + 1));
        if (intersector.isProper()) {
            InputLimit.CROSSINGS.check(++count);
        }
    }

    @Override
    public boolean isDone() {
        return false;
    }
}
