package org.juxta.api.scene;

import java.util.Arrays;

/**
 * A polygon with holes and parts. It must be valid as Simple Features define it; the toolkit's {@code Geometries}
 * makes one from an outline that may not be. Regions are equal only if they are the same object.
 */
public final class Region implements Shape {
    private final double[][][] parts;
    private final Box bounds;
    private final double area;
    private final double centreX;
    private final double centreY;

    /**
     * Takes over the arrays.
     *
     * @param parts for each part its outer ring and then its holes; a ring is x, y, x, y … in either sense, and ends
     *     on its first point
     */
    public Region(double[][][] parts) {
        this.parts = parts;
        bounds = boundsOf(parts);
        double twiceArea = 0;
        double momentX = 0;
        double momentY = 0;
        for (double[][] part : parts) {
            for (int r = 0; r < part.length; r++) {
                double[] moments = momentsOf(part[r], bounds.minX(), bounds.minY());
                double sign = Math.signum(moments[0]) * (r == 0 ? 1 : -1);
                twiceArea += sign * moments[0];
                momentX += sign * moments[1];
                momentY += sign * moments[2];
            }
        }
        area = twiceArea / 2;
        centreX = area > 0 ? bounds.minX() + momentX / (3 * twiceArea) : bounds.centreX();
        centreY = area > 0 ? bounds.minY() + momentY / (3 * twiceArea) : bounds.centreY();
    }

    private static Box boundsOf(double[][][] parts) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double maxX = -minX;
        double maxY = -minX;
        for (double[][] part : parts) {
            double[] ring = part[0];
            for (int i = 0; i < ring.length; i += 2) {
                minX = Math.min(minX, ring[i]);
                maxX = Math.max(maxX, ring[i]);
                minY = Math.min(minY, ring[i + 1]);
                maxY = Math.max(maxY, ring[i + 1]);
            }
        }
        if (!(minX <= maxX && minY <= maxY)) {
            throw new IllegalArgumentException("a region needs points");
        }
        return new Box(minX, minY, maxX, maxY);
    }

    /** Shoelace sums about a nearby origin, which keeps map coordinates from cancelling. */
    private static double[] momentsOf(double[] ring, double originX, double originY) {
        double[] sums = new double[3];
        for (int i = 0; i + 2 < ring.length; i += 2) {
            double x0 = ring[i] - originX;
            double y0 = ring[i + 1] - originY;
            double x1 = ring[i + 2] - originX;
            double y1 = ring[i + 3] - originY;
            double cross = x0 * y1 - x1 * y0;
            sums[0] += cross;
            sums[1] += (x0 + x1) * cross;
            sums[2] += (y0 + y1) * cross;
        }
        return sums;
    }

    public int partCount() {
        return parts.length;
    }

    /** One more than the part has holes. */
    public int ringCount(int part) {
        return parts[part].length;
    }

    /** A copy of a ring's coordinates. Ring 0 is the outer one. */
    public double[] ring(int part, int ring) {
        return parts[part][ring].clone();
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public double centreX() {
        return centreX;
    }

    @Override
    public double centreY() {
        return centreY;
    }

    @Override
    public double area() {
        return area;
    }

    @Override
    public Region moved(Frame from, Frame to) {
        if (from.equals(to)) {
            return this;
        }
        double[][][] moved = new double[parts.length][][];
        for (int p = 0; p < parts.length; p++) {
            moved[p] = new double[parts[p].length][];
            for (int r = 0; r < moved[p].length; r++) {
                double[] ring = ring(p, r);
                for (int i = 0; i < ring.length; i += 2) {
                    ring[i] = from.moveX(ring[i], to);
                    ring[i + 1] = from.moveY(ring[i + 1], to);
                }
                moved[p][r] = ring;
            }
        }
        return new Region(moved);
    }

    @Override
    public String toString() {
        return "Region" + Arrays.deepToString(parts);
    }
}
