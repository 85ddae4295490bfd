package org.juxta.toolkit.geometry;

import org.juxta.toolkit.geometry.Outline.Contact;

/** Finds where two boundaries meet or come near. */
final class EdgePairs {
    private EdgePairs() {}

    static Contact contact(EdgeTree a, EdgeTree b) {
        Meeting meeting = new Meeting(a, b);
        return meeting.walk() ? Contact.CROSSING : meeting.touching ? Contact.TOUCHING : Contact.NONE;
    }

    /** Whether a corner of one shape lies near an edge of the other. Boundaries that don't cross are nearest there. */
    static boolean comeNear(EdgeTree a, EdgeTree b, double squaredLimit) {
        return new EdgeWalk(a, b) {
            @Override
            boolean matters(double gapX, double gapY) {
                return Boxes.squaredExcess(gapX, 0) + Boxes.squaredExcess(gapY, 0) <= squaredLimit;
            }

            @Override
            boolean visit(int edgeOfA, int edgeOfB) {
                return startsNear(a.ends, edgeOfA, b.ends, edgeOfB, squaredLimit)
                        || startsNear(b.ends, edgeOfB, a.ends, edgeOfA, squaredLimit);
            }
        }.walk();
    }

    /** Whether one edge starts near another. It neither divides nor takes a root, to be exact for whole pixels. */
    private static boolean startsNear(double[] own, int edge, double[] others, int other, double squaredLimit) {
        double x = own[edge] - others[other];
        double y = own[edge + 1] - others[other + 1];
        double alongX = others[other + 2] - others[other];
        double alongY = others[other + 3] - others[other + 1];
        double squaredLength = alongX * alongX + alongY * alongY;
        double along = x * alongX + y * alongY;
        double across = x * alongY - y * alongX;
        // The other edge's end is the start of the next, and is looked at there.
        return x * x + y * y <= squaredLimit
                || (along > 0 && along < squaredLength && across * across <= squaredLimit * squaredLength);
    }

    private static final class Meeting extends EdgeWalk {
        private boolean touching;

        Meeting(EdgeTree a, EdgeTree b) {
            super(a, b);
        }

        @Override
        boolean matters(double gapX, double gapY) {
            return Math.max(gapX, gapY) <= 0;
        }

        @Override
        boolean visit(int edgeOfA, int edgeOfB) {
            int aboutA = sides(a, edgeOfA, b.ends, edgeOfB);
            if (aboutA > 0) {
                return false;
            }
            int aboutB = sides(b, edgeOfB, a.ends, edgeOfA);
            // Edges on one line have overlapping bounds only if they touch.
            touching |= aboutB <= 0;
            return aboutA < 0 && aboutB < 0;
        }

        /** Positive if both ends of the other edge lie on one side of this one, and negative if on opposite sides. */
        private static int sides(EdgeTree tree, int edge, double[] others, int other) {
            return tree.side(edge, others[other], others[other + 1])
                    * tree.side(edge, others[other + 2], others[other + 3]);
        }
    }
}
