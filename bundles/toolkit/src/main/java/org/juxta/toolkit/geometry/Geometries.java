package org.juxta.toolkit.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Converts between shapes and JTS geometries. */
public final class Geometries {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private static final int CHORDS_PER_QUADRANT = 32;

    /** Puts the chords of an arc just outside it. JTS lets a chord span up to one and a half steps. */
    private static final double CHORD_ALLOWANCE = 1 / Math.cos(0.75 * Math.PI / 2 / CHORDS_PER_QUADRANT);

    private Geometries() {}

    /** A shape as a geometry. A flat box becomes a line or a point, and an envelope the union of its tiles. */
    public static Geometry of(Shape shape) {
        if (shape instanceof TileEnvelope envelope) {
            return of(envelope.region());
        }
        if (!(shape instanceof Region region)) {
            Box box = shape.bounds();
            return FACTORY.toGeometry(new Envelope(box.minX(), box.maxX(), box.minY(), box.maxY()));
        }
        Polygon[] parts = new Polygon[region.partCount()];
        for (int part = 0; part < parts.length; part++) {
            LinearRing[] holes = new LinearRing[region.ringCount(part) - 1];
            for (int hole = 0; hole < holes.length; hole++) {
                holes[hole] = ring(region.ring(part, hole + 1));
            }
            parts[part] = FACTORY.createPolygon(ring(region.ring(part, 0)), holes);
        }
        return parts.length == 1 ? parts[0] : FACTORY.createMultiPolygon(parts);
    }

    /** The ring through at least three points, given as x, y, x, y … It is closed if it was open. */
    public static LinearRing ring(double[] xy) {
        int points = xy.length / 2;
        boolean closed = points > 3 && xy[0] == xy[2 * points - 2] && xy[1] == xy[2 * points - 1];
        return FACTORY.createLinearRing(points(xy, closed ? points : points + 1));
    }

    /** The area of a geometry, repaired where rings cross or parts overlap. Empty if it has none. */
    public static Optional<Region> repaired(Geometry geometry) {
        return region(geometry.isValid() ? geometry : GeometryFixer.fix(geometry));
    }

    /** The area of a valid geometry. Empty if it has none. */
    public static Optional<Region> region(Geometry valid) {
        List<double[][]> parts = new ArrayList<>();
        for (Object part : PolygonExtracter.getPolygons(valid)) {
            if (part instanceof Polygon polygon && !polygon.isEmpty()) {
                double[][] rings = new double[polygon.getNumInteriorRing() + 1][];
                for (int r = 0; r < rings.length; r++) {
                    rings[r] = coordinates(r == 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(r - 1));
                }
                parts.add(rings);
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(new Region(parts.toArray(double[][][]::new)));
    }

    /**
     * A shape grown by a distance, or shrunk by a negative one. Empty if nothing is left. The boundary moves by at least
     * the distance, and by at most 0.07% more.
     */
    public static Optional<Region> offset(Shape shape, double distance) {
        BufferParameters parameters = new BufferParameters(CHORDS_PER_QUADRANT);
        parameters.setSimplifyFactor(0);
        return region(BufferOp.bufferOp(of(shape), distance * CHORD_ALLOWANCE, parameters));
    }

    /** The line through at least one point, given as x, y, x, y … */
    public static LineString line(double[] xy) {
        return FACTORY.createLineString(points(xy, Math.max(2, xy.length / 2)));
    }

    /** So many points, which start over at the end. */
    private static Coordinate[] points(double[] xy, int count) {
        Coordinate[] points = new Coordinate[count];
        Arrays.setAll(points, i -> new Coordinate(xy[2 * i % xy.length], xy[2 * i % xy.length + 1]));
        return points;
    }

    /** The vertices of a geometry, as x, y, x, y … */
    public static double[] coordinates(Geometry geometry) {
        Coordinate[] points = geometry.getCoordinates();
        double[] xy = new double[2 * points.length];
        for (int i = 0; i < points.length; i++) {
            xy[2 * i] = points[i].x;
            xy[2 * i + 1] = points[i].y;
        }
        return xy;
    }
}
