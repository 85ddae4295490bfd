package org.juxta.toolkit.geometry;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * A shape's edges under a binary tree of bounds. Neighbours along a ring lie close together, so it is built without
 * sorting. Node n has the children 2n and 2n + 1, and an edge is named by its offset in {@link #ends}. Immutable.
 */
final class EdgeTree {
    static final int ROOT = 1;

    /** The numbers in one leaf's edges. */
    private static final int LEAF_SPAN = 4 * 4;

    /** x0, y0, x1, y1 of each edge, directed so that the area lies on its right on screen. */
    final double[] ends;

    /** minX, minY, maxX, maxY of node n at 4n. A node without edges has bounds that meet nothing. */
    final double[] bounds;

    /** The first edge of each ring. */
    final int[] ringStarts;

    private final int firstLeaf;

    EdgeTree(Shape shape) {
        List<double[]> rings = rings(shape instanceof TileEnvelope envelope ? envelope.region() : shape);
        ringStarts = new int[rings.size()];
        int length = 0;
        for (int r = 0; r < ringStarts.length; r++) {
            ringStarts[r] = length;
            length += 2 * (rings.get(r).length - 2);
        }
        ends = new double[length];
        for (int r = 0; r < ringStarts.length; r++) {
            double[] ring = rings.get(r);
            for (int i = 0; i + 2 < ring.length; i += 2) {
                System.arraycopy(ring, i, ends, ringStarts[r] + 2 * i, 4);
            }
        }
        firstLeaf = Math.max(1, 2 * Integer.highestOneBit((length - 1) / LEAF_SPAN));
        bounds = new double[8 * firstLeaf];
        for (int node = 2 * firstLeaf - 1; node >= ROOT; node--) {
            enclose(node);
        }
    }

    private static List<double[]> rings(Shape shape) {
        List<double[]> rings = new ArrayList<>();
        if (shape instanceof Region region) {
            for (int part = 0; part < region.partCount(); part++) {
                for (int r = 0; r < region.ringCount(part); r++) {
                    rings.add(directed(region.ring(part, r), r == 0));
                }
            }
        } else {
            Box b = shape.bounds();
            rings.add(new double[] {
                b.minX(), b.minY(), b.maxX(), b.minY(), b.maxX(), b.maxY(), b.minX(), b.maxY(), b.minX(), b.minY()
            });
        }
        return rings;
    }

    private static double[] directed(double[] ring, boolean clockwise) {
        double twiceArea = 0;
        for (int i = 0; i + 2 < ring.length; i += 2) {
            twiceArea += (ring[i] - ring[i + 2]) * ((ring[i + 1] - ring[1]) + (ring[i + 3] - ring[1]));
        }
        if ((twiceArea > 0) == clockwise) {
            return ring;
        }
        double[] reversed = new double[ring.length];
        for (int i = 0; i < ring.length; i += 2) {
            reversed[i] = ring[ring.length - 2 - i];
            reversed[i + 1] = ring[ring.length - 1 - i];
        }
        return reversed;
    }

    private void enclose(int node) {
        double[] points = isLeaf(node) ? ends : bounds;
        int start = isLeaf(node) ? firstEdge(node) : 8 * node;
        int end = isLeaf(node) ? endOfEdges(node) : start + 8;
        for (int axis = 0; axis < 2; axis++) {
            double min = Double.POSITIVE_INFINITY;
            double max = Double.NEGATIVE_INFINITY;
            for (int i = start + axis; i < end; i += 2) {
                // The infinite bounds of an empty child are not points.
                if (Double.isFinite(points[i])) {
                    min = Math.min(min, points[i]);
                    max = Math.max(max, points[i]);
                }
            }
            bounds[4 * node + axis] = min;
            bounds[4 * node + axis + 2] = max;
        }
    }

    boolean isLeaf(int node) {
        return node >= firstLeaf;
    }

    int firstEdge(int leaf) {
        return (leaf - firstLeaf) * LEAF_SPAN;
    }

    int endOfEdges(int leaf) {
        return Math.min(ends.length, firstEdge(leaf) + LEAF_SPAN);
    }

    /** The side of an edge on which a point lies: 1 on its right on screen, −1 on its left, 0 on its line. */
    int side(int edge, double x, double y) {
        return CGAlgorithmsDD.orientationIndex(ends[edge], ends[edge + 1], ends[edge + 2], ends[edge + 3], x, y);
    }

    /** Whether a point lies in the area or on an edge. */
    boolean covers(double x, double y) {
        int crossings = crossings(ROOT, x, y);
        return crossings < 0 || crossings % 2 == 1;
    }

    /** How many edges the ray from a point to the right crosses, or −1 if the point lies on one. */
    private int crossings(int node, double x, double y) {
        if (y < bounds[4 * node + 1] || y > bounds[4 * node + 3] || x > bounds[4 * node + 2]) {
            return 0;
        }
        if (!isLeaf(node)) {
            int first = crossings(2 * node, x, y);
            int second = crossings(2 * node + 1, x, y);
            return first < 0 || second < 0 ? -1 : first + second;
        }
        int count = 0;
        for (int edge = firstEdge(node); edge < endOfEdges(node); edge += 4) {
            double y0 = ends[edge + 1];
            double y1 = ends[edge + 3];
            if (y >= Math.min(y0, y1) && y <= Math.max(y0, y1) && x <= Math.max(ends[edge], ends[edge + 2])) {
                int side = side(edge, x, y);
                if (side == 0 && x >= Math.min(ends[edge], ends[edge + 2])) {
                    return -1;
                }
                count += (y0 > y) != (y1 > y) && (side > 0) == (y1 > y0) ? 1 : 0;
            }
        }
        return count;
    }
}
