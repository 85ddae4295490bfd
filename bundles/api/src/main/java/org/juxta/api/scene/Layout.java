package org.juxta.api.scene;

/** What the shapes of a whole collection come to. */
record Layout(Frame extent, boolean placed, boolean extended) {
    static Layout of(double[] bounds) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double maxX = -minX;
        double maxY = -minX;
        boolean placed = true;
        boolean extended = false;
        for (int at = 0; at < bounds.length; at += 4) {
            // Comparisons, unlike Math.min, pass over the NaN of an object without a shape.
            minX = bounds[at] < minX ? bounds[at] : minX;
            minY = bounds[at + 1] < minY ? bounds[at + 1] : minY;
            maxX = bounds[at + 2] > maxX ? bounds[at + 2] : maxX;
            maxY = bounds[at + 3] > maxY ? bounds[at + 3] : maxY;
            placed &= !Double.isNaN(bounds[at]);
            extended |= bounds[at] < bounds[at + 2] || bounds[at + 1] < bounds[at + 3];
        }
        Frame extent = minX > maxX
                ? Frame.of(1, 1)
                : new Frame(minX, minY, maxX > minX ? maxX - minX : 1, maxY > minY ? maxY - minY : 1);
        return new Layout(extent, placed, extended);
    }
}
