package org.juxta.toolkit.geometry;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Shape;

/** A shape that is prepared for many comparisons when the first one needs it. Threads may share it. */
public final class Outline {
    /** How the boundaries of two shapes come together, from the least to the most. */
    public enum Contact {
        NONE,
        /** They share points, but only at corners or along edges. */
        TOUCHING,
        /** Two edges cross between their ends. */
        CROSSING
    }

    private record Offset(double distance, Optional<Outline> outline) {}

    private final Shape shape;

    // These have final fields only, so they need no lock.
    private @Nullable EdgeTree edges;
    private @Nullable Circle circle;
    private @Nullable Offset grown;
    private @Nullable Offset shrunk;

    public Outline(Shape shape) {
        this.shape = shape;
    }

    public Shape shape() {
        return shape;
    }

    public Box bounds() {
        return shape.bounds();
    }

    public Contact contact(Outline other) {
        return EdgePairs.contact(edges(), other.edges());
    }

    /** Whether a point lies in the shape or on its boundary. */
    public boolean covers(double x, double y) {
        return Boxes.covers(bounds(), x, y) && (shape instanceof Box || edges().covers(x, y));
    }

    /** The number of rings: outer ones and holes. */
    public int ringCount() {
        return edges().ringStarts.length;
    }

    /** How many rings start in the other shape. Without {@link #contact}, those lie in it and the rest outside. */
    public int ringsIn(Outline other) {
        EdgeTree tree = edges();
        int count = 0;
        for (int edge : tree.ringStarts) {
            count += other.covers(tree.ends[edge], tree.ends[edge + 1]) ? 1 : 0;
        }
        return count;
    }

    /** Whether the shapes share a point. */
    public boolean intersects(Outline other) {
        return Boxes.intersect(bounds(), other.bounds())
                && (ringsIn(other) > 0 || other.ringsIn(this) > 0 || contact(other) != Contact.NONE);
    }

    /** Whether the square of the distance between the nearest points is at most a limit. */
    public boolean isNear(Outline other, double squaredLimit) {
        return Boxes.squaredGap(bounds(), other.bounds()) <= squaredLimit
                && (EdgePairs.comeNear(edges(), other.edges(), squaredLimit) || intersects(other));
    }

    /** The area of the intersection. It is exact for whole pixels, and the same from both sides. */
    public double sharedArea(Outline other) {
        return SharedArea.of(edges(), other.edges());
    }

    /** The shape {@linkplain Geometries#offset grown or shrunk}. The last result of either kind is kept. */
    public Optional<Outline> offset(double distance) {
        Offset known = distance > 0 ? grown : shrunk;
        if (known == null || known.distance != distance) {
            Optional<? extends Shape> moved = shape instanceof Box box && distance < 0
                    ? Boxes.shrunk(box, -distance)
                    : Geometries.offset(shape, distance);
            known = new Offset(distance, moved.map(Outline::new));
            if (distance > 0) {
                grown = known;
            } else {
                shrunk = known;
            }
        }
        return known.outline;
    }

    /** The smallest circle around the shape. */
    public Circle circle() {
        Circle known = circle;
        if (known == null) {
            known = Circle.around(shape);
            circle = known;
        }
        return known;
    }

    private EdgeTree edges() {
        EdgeTree tree = edges;
        if (tree == null) {
            tree = new EdgeTree(shape);
            edges = tree;
        }
        return tree;
    }
}
