package org.juxta.annotations.files;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Shapes from the numbers that annotation tools write. */
public final class Outlines {
    private Outlines() {}

    /** The box between two corners, in whichever order they were dragged. */
    public static Box box(double x1, double y1, double x2, double y2, Job job) {
        if (x1 > x2 || y1 > y2) {
            job.tally("boxes whose corners were put in order", 1);
        }
        return new Box(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    }

    /** A box turned about its centre by the attribute {@code rotation}, in which CVAT writes clockwise degrees. */
    public static Shape turned(Box box, Map<String, String> attributes) {
        double degrees = Numbers.parse(attributes.getOrDefault("rotation", ""));
        if (Double.isNaN(degrees) || degrees % 180 == 0) {
            return box;
        }
        Geometry turned = AffineTransformation.rotationInstance(Math.toRadians(degrees), box.centreX(), box.centreY())
                .transform(Geometries.of(box));
        return Geometries.region(turned).map(Shape.class::cast).orElse(box);
    }

    /** The box around an outline of three points or more. */
    public static Box bounds(double[] outline) {
        Envelope around = Geometries.ring(outline).getEnvelopeInternal();
        return new Box(around.getMinX(), around.getMinY(), around.getMaxX(), around.getMaxY());
    }

    /** What some outlines enclose, each given as x, y, x, y … Empty if they enclose nothing. */
    public static Optional<Shape> polygon(List<double[]> outlines, Job job) {
        Polygon[] parts = outlines.stream()
                .filter(outline -> outline.length >= 6)
                .map(outline -> Geometries.FACTORY.createPolygon(Geometries.ring(outline)))
                .toArray(Polygon[]::new);
        Geometry whole = parts.length == 1 ? parts[0] : Geometries.FACTORY.createMultiPolygon(parts);
        boolean valid = whole.isValid();
        Optional<Region> region = valid ? Geometries.region(whole) : Geometries.repaired(whole);
        if (region.isPresent() && (!valid || parts.length < outlines.size())) {
            job.tally("polygons repaired", 1);
        }
        return region.map(found -> valid && whole.isRectangle() ? found.bounds() : found);
    }
}
