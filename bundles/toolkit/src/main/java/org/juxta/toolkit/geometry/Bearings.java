package org.juxta.toolkit.geometry;

/**
 * The direction of an offset, found without rounding error. Bearings run from 0 to 15, clockwise on screen from east:
 * even ones are the rays at multiples of 45°, and odd ones the open wedges between them.
 */
public final class Bearings {
    /** The bearing of no offset. */
    public static final int HERE = 16;

    /** The number of bearings, {@link #HERE} included. */
    public static final int COUNT = 17;

    private Bearings() {}

    /** Where b lies from a. */
    public static int of(double ax, double ay, double bx, double by) {
        if (ay == by) {
            return ax == bx ? HERE : ax < bx ? 0 : 8;
        }
        int inQuadrant = 2 - compareSpans(ax, bx, ay, by);
        int inHalf = ax == bx ? 4 : ax < bx ? inQuadrant : 8 - inQuadrant;
        return ay < by ? inHalf : 16 - inHalf;
    }

    /** The sign of the offset's x. */
    public static int signX(int bearing) {
        return bearing == HERE ? 0 : signY((bearing + 4) % 16);
    }

    /** The sign of the offset's y. */
    public static int signY(int bearing) {
        return bearing % 8 == 0 ? 0 : bearing < 8 ? 1 : -1;
    }

    /** Whether the sum of two offsets with the bearings {@code ab} and {@code bc} can have the bearing {@code ac}. */
    public static boolean compose(int ab, int bc, int ac) {
        if (ab == HERE || ab == bc) {
            return ac == bc;
        }
        if (bc == HERE) {
            return ac == ab;
        }
        int arc = turn(ab, bc);
        if (arc == 8) {
            return ab % 2 == 1 || ac == ab || ac == bc || ac == HERE;
        }
        if (ac == ab || ac == bc) {
            return ac % 2 == 1;
        }
        return ac != HERE && (arc < 8 ? turn(ab, ac) < arc : turn(ab, ac) > arc);
    }

    /** The steps clockwise from one bearing to another, from 0 to 15. */
    public static int turn(int from, int to) {
        return (to - from) & 15;
    }

    /** The sign of |bx − ax| − |by − ay|. */
    private static int compareSpans(double ax, double bx, double ay, double by) {
        double width = Math.abs(bx - ax);
        double height = Math.abs(by - ay);
        return width != height ? Directions.sign(height, width) : Directions.sign(spanError(ay, by), spanError(ax, bx));
    }

    /** What rounding takes from the distance between two numbers, by Knuth's two-sum. */
    private static double spanError(double from, double to) {
        double high = Math.max(from, to);
        double low = Math.min(from, to);
        double span = high - low;
        double lowPart = high - span;
        return (high - (span + lowPart)) + (lowPart - low);
    }
}
