package org.juxta.relation.egenhofer;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.relation.Estimates;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.geometry.Circle;
import org.juxta.toolkit.geometry.Outline;
import org.juxta.toolkit.geometry.ShapeRelator;

/** Finds the facts about two shapes, and names them at one level. */
final class TopologyRelator extends ShapeRelator {
    private final Level level;
    private final double tolerance;
    private final double squaredTolerance;
    private final Optional<Double> near;
    private final boolean circles;

    /** It has final fields only, so it needs no lock. */
    private @Nullable RoughViews views;

    TopologyRelator(Level level, double tolerance, Optional<Double> near, boolean circles) {
        this.level = level;
        this.tolerance = tolerance;
        this.squaredTolerance = tolerance * tolerance;
        this.near = near;
        this.circles = circles;
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        requireOneKind(scene);
        super.relateAll(scene, codes);
    }

    @Override
    public int relateObjects(Scene scene, int a, int b) {
        requireOneKind(scene, a, b);
        return super.relateObjects(scene, a, b);
    }

    private void requireOneKind(Scene scene) {
        for (int object = 1; object < scene.size(); object++) {
            requireOneKind(scene, 0, object);
        }
    }

    /** Tiles side by side are disjoint where other shapes meet, so no table of compositions holds for a mixture. */
    private void requireOneKind(Scene scene, int a, int b) {
        if (!circles && !gridOf(scene.shape(a)).equals(gridOf(scene.shape(b)))) {
            throw new InputException("image '" + scene.id()
                    + "' mixes tile envelopes with other shapes or tile sizes; add --circles or --shape box");
        }
    }

    private static Optional<TileGrid> gridOf(Shape shape) {
        return shape instanceof TileEnvelope envelope ? Optional.of(envelope.grid()) : Optional.empty();
    }

    @Override
    public int roughStages() {
        return circles || tolerance > 0 ? 0 : RoughViews.COUNT;
    }

    @Override
    public Estimates estimate(Scene scene, int stage) {
        requireOneKind(scene);
        RoughViews known = views;
        if (known == null) {
            known = new RoughViews(this, level);
            views = known;
        }
        return known.of(scene, stage);
    }

    @Override
    protected int ofBoxes(Box a, Box b, Frame frame) {
        if (circles) {
            return code(topology(Circle.around(a), Circle.around(b), frame), a, b);
        }
        double squaredGap = Boxes.squaredGap(a, b);
        if (squaredGap <= squaredTolerance) {
            return code(Topology.of(Facts.touching(oneWay(a, b), oneWay(b, a))), a, b);
        }
        return code(level.isFine() && squaredGap <= squaredNear(frame) ? Topology.NEXT_TO : Topology.FAR_FROM, a, b);
    }

    /** The facts of a in b. The core of a box is an open box. */
    private int oneWay(Box a, Box b) {
        boolean hasCore = Math.min(b.width(), b.height()) > 2 * tolerance;
        double reach = least(a.maxX() - b.minX(), b.maxX() - a.minX(), a.maxY() - b.minY(), b.maxY() - a.minY());
        double margin = least(a.minX() - b.minX(), b.maxX() - a.maxX(), a.minY() - b.minY(), b.maxY() - a.maxY());
        return Facts.oneWay(
                Boxes.squaredOverhang(a, b) <= squaredTolerance, hasCore && reach > tolerance, margin > tolerance);
    }

    private static double least(double a, double b, double c, double d) {
        return Math.min(Math.min(a, b), Math.min(c, d));
    }

    @Override
    protected int ofOutlines(Outline a, Outline b, Frame frame) {
        return code(circles ? topology(a.circle(), b.circle(), frame) : topology(a, b, frame), a.shape(), b.shape());
    }

    Topology topology(Outline a, Outline b, Frame frame) {
        Topology topology = a.shape() instanceof TileEnvelope first
                        && b.shape() instanceof TileEnvelope second
                        && first.grid().equals(second.grid())
                ? Topology.ofTiles(TileFacts.of(first, second))
                : Topology.of(OutlineFacts.of(a, b, tolerance));
        return topology == Topology.FAR_FROM && level.isFine() && a.isNear(b, squaredNear(frame))
                ? Topology.NEXT_TO
                : topology;
    }

    Topology topology(Circle a, Circle b, Frame frame) {
        return Topology.of(CircleFacts.of(a, b, tolerance, Math.sqrt(squaredNear(frame))));
    }

    private double squaredNear(Frame frame) {
        return near.isPresent()
                ? near.get() * near.get()
                : (frame.width() * frame.width() + frame.height() * frame.height()) / 100;
    }

    private int code(Topology topology, Shape a, Shape b) {
        return level.code(topology, topology != Topology.FAR_FROM && level.isFine() ? Side.of(a, b) : Side.CENTRE);
    }
}
