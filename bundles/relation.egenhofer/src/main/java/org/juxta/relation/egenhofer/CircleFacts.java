package org.juxta.relation.egenhofer;

import org.juxta.toolkit.geometry.Circle;

/** The {@link Facts} of two discs. Radii are seldom exact, so what differs only by rounding counts as equal. */
final class CircleFacts {
    private CircleFacts() {}

    static int of(Circle a, Circle b, double tolerance, double near) {
        double dx = a.x() - b.x();
        double dy = a.y() - b.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        double radii = a.radius() + b.radius();
        double rounding = Circle.PRECISION * (radii + distance);
        if (distance - radii > tolerance + rounding) {
            return distance - radii > near + rounding ? 0 : Facts.NEAR;
        }
        double slack = tolerance + rounding;
        return Facts.touching(oneWay(a, b, distance, slack), oneWay(b, a, distance, slack));
    }

    private static int oneWay(Circle a, Circle b, double distance, double slack) {
        double core = b.radius() - slack;
        return Facts.oneWay(
                distance + a.radius() <= b.radius() + slack,
                core > 0 && distance - a.radius() < core,
                distance + a.radius() < core);
    }
}
