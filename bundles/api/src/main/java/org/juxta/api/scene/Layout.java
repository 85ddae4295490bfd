package org.juxta.api.scene;

import java.io.Serializable;

/** What the shapes of a whole collection come to. It changes only while the collection is built. */
final class Layout implements Serializable {
    private static final long serialVersionUID = 1L;

    private double minX = Double.POSITIVE_INFINITY;
    private double minY = Double.POSITIVE_INFINITY;
    private double maxX = Double.NEGATIVE_INFINITY;
    private double maxY = Double.NEGATIVE_INFINITY;
    private boolean placed = true;
    private boolean extended;

    void include(double left, double top, double right, double bottom) {
        reach(left, top, right, bottom);
        placed &= !Double.isNaN(left);
        extended |= left < right || top < bottom;
    }

    void include(Layout other) {
        reach(other.minX, other.minY, other.maxX, other.maxY);
        placed &= other.placed;
        extended |= other.extended;
    }

    /** Comparisons, unlike Math.min, pass over the NaN of an object without a shape. */
    private void reach(double left, double top, double right, double bottom) {
        minX = left < minX ? left : minX;
        minY = top < minY ? top : minY;
        maxX = right > maxX ? right : maxX;
        maxY = bottom > maxY ? bottom : maxY;
    }

    Frame extent() {
        return minX > maxX
                ? Frame.of(1, 1)
                : new Frame(minX, minY, maxX > minX ? maxX - minX : 1, maxY > minY ? maxY - minY : 1);
    }

    boolean placed() {
        return placed;
    }

    boolean extended() {
        return extended;
    }
}
