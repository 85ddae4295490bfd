package org.juxta.toolkit.geometry;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.geometry.enclosing.EnclosingBall;
import org.apache.commons.math3.geometry.enclosing.WelzlEncloser;
import org.apache.commons.math3.geometry.euclidean.twod.DiskGenerator;
import org.apache.commons.math3.geometry.euclidean.twod.Euclidean2D;
import org.apache.commons.math3.geometry.euclidean.twod.Vector2D;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;

/** A disc. */
public record Circle(double x, double y, double radius) {
    /** The share of a radius by which rounding may have moved a circle. */
    public static final double PRECISION = 1e-10;

    /** The smallest circle that holds all of a shape. */
    public static Circle around(Shape shape) {
        if (shape instanceof TileEnvelope envelope) {
            return around(envelope.region());
        }
        Box box = shape.bounds();
        double halfDiagonal = Math.hypot(box.width(), box.height()) / 2;
        if (!(shape instanceof Region region)) {
            return new Circle(box.centreX(), box.centreY(), halfDiagonal);
        }
        List<Vector2D> corners = new ArrayList<>();
        for (int part = 0; part < region.partCount(); part++) {
            double[] ring = region.ring(part, 0);
            for (int i = 2; i < ring.length; i += 2) {
                corners.add(new Vector2D(ring[i] - box.minX(), ring[i + 1] - box.minY()));
            }
        }
        EnclosingBall<Euclidean2D, Vector2D> ball =
                new WelzlEncloser<>(PRECISION * halfDiagonal / 10, new DiskGenerator()).enclose(corners);
        return new Circle(
                box.minX() + ball.getCenter().getX(),
                box.minY() + ball.getCenter().getY(),
                ball.getRadius());
    }
}
