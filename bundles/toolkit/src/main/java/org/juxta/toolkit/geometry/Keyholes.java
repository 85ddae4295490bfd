package org.juxta.toolkit.geometry;

import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.scene.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonHoleJoiner;

/** Outlines for formats that know no holes. */
public final class Keyholes {
    private Keyholes() {}

    /**
     * One open ring, x, y, x, y …, for each part of a shape with an area. It reaches each hole by a cut without width, so
     * it encloses just what the part does.
     */
    public static List<double[]> rings(Shape shape) {
        Geometry whole = Geometries.of(shape);
        return IntStream.range(0, whole.getNumGeometries())
                .mapToObj(part -> ring((Polygon) whole.getGeometryN(part)))
                .toList();
    }

    private static double[] ring(Polygon part) {
        Coordinate[] points = part.getNumInteriorRing() == 0 ? part.getCoordinates() : PolygonHoleJoiner.join(part);
        return IntStream.range(0, 2 * (points.length - 1))
                .mapToDouble(at -> points[at / 2].getOrdinate(at % 2))
                .toArray();
    }
}
