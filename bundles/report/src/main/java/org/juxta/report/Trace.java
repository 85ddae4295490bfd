package org.juxta.report;

import org.juxta.toolkit.picture.Contours;

/**
 * Outlines of one label as an SVG path, in whole units of a view.
 *
 * @param dots whether they are points, which the round end of a wide stroke draws
 */
record Trace(int label, String path, boolean dots) {
    /** Of a long ring, corners this near to the last one are passed over. */
    private static final double LEAST_STEP = 5;

    private static final int SHORT_RING = 32;

    static Trace of(int label, Contours contours) {
        StringBuilder path = new StringBuilder();
        if (contours.isPoint()) {
            corner(path.append('M'), contours.top().getX(), contours.top().getY())
                    .append("h0");
        }
        for (double[] ring : contours.rings()) {
            corner(path.append('M'), ring[0], ring[1]);
            int last = 0;
            for (int at = 2; at < ring.length - 2; at += 2) {
                if (ring.length <= SHORT_RING
                        || Math.hypot(ring[at] - ring[last], ring[at + 1] - ring[last + 1]) >= LEAST_STEP) {
                    corner(path.append(' '), ring[at], ring[at + 1]);
                    last = at;
                }
            }
            path.append('z');
        }
        return new Trace(label, path.toString(), contours.isPoint());
    }

    private static StringBuilder corner(StringBuilder path, double x, double y) {
        return path.append(Math.round(x)).append(' ').append(Math.round(y));
    }

    Trace and(Trace other) {
        return new Trace(label, path + other.path, dots);
    }
}
