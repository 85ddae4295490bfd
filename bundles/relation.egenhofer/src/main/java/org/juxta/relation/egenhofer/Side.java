package org.juxta.relation.egenhofer;

import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Bearings;

/** Where a's centre lies from b's. The diagonals are horizontal. */
enum Side {
    LEFT("left-", "horizontal-"),
    RIGHT("right-", "horizontal-"),
    TOP("top-", "vertical-"),
    BOTTOM("bottom-", "vertical-"),
    CENTRE("centre-", "centre-");

    final String prefix;
    final String axisPrefix;

    Side(String prefix, String axisPrefix) {
        this.prefix = prefix;
        this.axisPrefix = axisPrefix;
    }

    static Side of(Shape a, Shape b) {
        return of(Bearings.of(a.centreX(), a.centreY(), b.centreX(), b.centreY()));
    }

    /** The side of a, where b lies at this bearing from it. */
    static Side of(int bearing) {
        return switch (bearing) {
            case Bearings.HERE -> CENTRE;
            case 3, 4, 5 -> TOP;
            case 11, 12, 13 -> BOTTOM;
            default -> Bearings.signX(bearing) > 0 ? LEFT : RIGHT;
        };
    }

    Side opposite() {
        return switch (this) {
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case TOP -> BOTTOM;
            case BOTTOM -> TOP;
            case CENTRE -> CENTRE;
        };
    }
}
