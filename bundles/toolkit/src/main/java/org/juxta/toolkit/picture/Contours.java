package org.juxta.toolkit.picture;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;

/**
 * The lines that draw a shape on a picture.
 *
 * @param rings closed, with x and y in turn; none for a point
 * @param top where to put a name: a highest point of the outline, since a corner of the bounds may be far from it
 */
public record Contours(List<double[]> rings, Point2D top) {
    /** The contours of a shape that lies in one frame, on a picture that has the other. */
    public static Contours of(Shape shape, Frame frame, Frame picture) {
        Shape placed = (shape instanceof TileEnvelope tiles ? tiles.region() : shape).moved(frame, picture);
        if (placed instanceof Region region) {
            return of(region);
        }
        Box box = placed.bounds();
        double[] corners = {
            box.minX(),
            box.minY(),
            box.maxX(),
            box.minY(),
            box.maxX(),
            box.maxY(),
            box.minX(),
            box.maxY(),
            box.minX(),
            box.minY()
        };
        return new Contours(
                box.width() + box.height() == 0 ? List.of() : List.of(corners),
                new Point2D.Double(box.minX(), box.minY()));
    }

    private static Contours of(Region region) {
        List<double[]> rings = new ArrayList<>();
        for (int part = 0; part < region.partCount(); part++) {
            for (int ring = 0; ring < region.ringCount(part); ring++) {
                rings.add(region.ring(part, ring));
            }
        }
        double[] points = rings.get(0);
        int top = 0;
        for (int at = 2; at < points.length; at += 2) {
            top = points[at + 1] < points[top + 1] ? at : top;
        }
        return new Contours(rings, new Point2D.Double(points[top], points[top + 1]));
    }

    public boolean isPoint() {
        return rings.isEmpty();
    }
}
