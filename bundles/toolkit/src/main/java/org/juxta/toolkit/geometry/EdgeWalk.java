package org.juxta.toolkit.geometry;

/** Visits pairs of edges, one of each of two shapes, and passes over nodes whose bounds rule them out. */
abstract class EdgeWalk {
    final EdgeTree a;
    final EdgeTree b;

    EdgeWalk(EdgeTree a, EdgeTree b) {
        this.a = a;
        this.b = b;
    }

    /** Whether edges can matter whose bounds are this far apart on each axis. Overlapping bounds give 0 or less. */
    abstract boolean matters(double gapX, double gapY);

    /** Looks at two edges, and returns true to end the walk. */
    abstract boolean visit(int edgeOfA, int edgeOfB);

    /** Returns whether a visit ended the walk. */
    final boolean walk() {
        return walk(EdgeTree.ROOT, EdgeTree.ROOT);
    }

    private boolean walk(int nodeOfA, int nodeOfB) {
        int i = 4 * nodeOfA;
        if (!matters(a.bounds[i], a.bounds[i + 1], a.bounds[i + 2], a.bounds[i + 3], nodeOfB)) {
            return false;
        }
        if (!a.isLeaf(nodeOfA) && (nodeOfA <= nodeOfB || b.isLeaf(nodeOfB))) {
            return walk(2 * nodeOfA, nodeOfB) || walk(2 * nodeOfA + 1, nodeOfB);
        }
        if (!b.isLeaf(nodeOfB)) {
            return walk(nodeOfA, 2 * nodeOfB) || walk(nodeOfA, 2 * nodeOfB + 1);
        }
        for (int edge = a.firstEdge(nodeOfA); edge < a.endOfEdges(nodeOfA); edge += 4) {
            if (visitLeaf(edge, nodeOfB)) {
                return true;
            }
        }
        return false;
    }

    private boolean visitLeaf(int edge, int leafOfB) {
        double minX = Math.min(a.ends[edge], a.ends[edge + 2]);
        double maxX = Math.max(a.ends[edge], a.ends[edge + 2]);
        double minY = Math.min(a.ends[edge + 1], a.ends[edge + 3]);
        double maxY = Math.max(a.ends[edge + 1], a.ends[edge + 3]);
        if (!matters(minX, minY, maxX, maxY, leafOfB)) {
            return false;
        }
        for (int other = b.firstEdge(leafOfB); other < b.endOfEdges(leafOfB); other += 4) {
            if (matters(gapToEdge(minX, maxX, other), gapToEdge(minY, maxY, other + 1)) && visit(edge, other)) {
                return true;
            }
        }
        return false;
    }

    private boolean matters(double minX, double minY, double maxX, double maxY, int nodeOfB) {
        int i = 4 * nodeOfB;
        return matters(
                gap(minX, maxX, b.bounds[i], b.bounds[i + 2]), gap(minY, maxY, b.bounds[i + 1], b.bounds[i + 3]));
    }

    private double gapToEdge(double min, double max, int at) {
        return gap(min, max, Math.min(b.ends[at], b.ends[at + 2]), Math.max(b.ends[at], b.ends[at + 2]));
    }

    private static double gap(double min, double max, double otherMin, double otherMax) {
        return Math.max(min - otherMax, otherMin - max);
    }
}
