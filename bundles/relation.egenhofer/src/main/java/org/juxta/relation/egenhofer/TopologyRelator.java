package org.juxta.relation.egenhofer;

import java.util.Optional;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.geometry.Outline;
import org.juxta.toolkit.geometry.ShapeRelator;

/** Finds the facts about two shapes, and names them at one level. */
final class TopologyRelator extends ShapeRelator {
    private final Level level;
    private final double tolerance;
    private final double squaredTolerance;
    private final Optional<Double> near;

    TopologyRelator(Level level, double tolerance, Optional<Double> near) {
        this.level = level;
        this.tolerance = tolerance;
        this.squaredTolerance = tolerance * tolerance;
        this.near = near;
    }

    @Override
    protected int ofBoxes(Box a, Box b, Frame frame) {
        double squaredGap = Boxes.squaredGap(a, b);
        if (squaredGap <= squaredTolerance) {
            return code(Facts.touching(oneWay(a, b), oneWay(b, a)), a, b);
        }
        return code(level.isFine() && squaredGap <= squaredNear(frame) ? Facts.NEAR : 0, a, b);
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
        int facts = OutlineFacts.of(a, b, tolerance);
        if (facts == 0 && level.isFine() && a.isNear(b, squaredNear(frame))) {
            facts = Facts.NEAR;
        }
        return code(facts, a.shape(), b.shape());
    }

    private double squaredNear(Frame frame) {
        return near.isPresent()
                ? near.get() * near.get()
                : (frame.width() * frame.width() + frame.height() * frame.height()) / 100;
    }

    private int code(int facts, Shape a, Shape b) {
        return level.code(Topology.of(facts), facts != 0 && level.isFine() ? Side.of(a, b) : Side.CENTRE);
    }
}
