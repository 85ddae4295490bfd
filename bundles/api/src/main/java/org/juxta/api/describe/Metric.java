package org.juxta.api.describe;

/** The distances between vectors. Each is a sum over the entries, so an index can search it exactly. */
public enum Metric {
    /** Σ (u − v)² / (u + v) over the entries that are not both 0. No entry may be negative. */
    CHI_SQUARE,
    /** Σ (u − v)². */
    SQUARED_EUCLIDEAN,
    /** Σ |u − v|. */
    MANHATTAN;

    /** The distance. An index computes the very same number, to the last bit. */
    public double distance(float[] u, float[] v) {
        if (u.length != v.length) {
            throw new IllegalArgumentException("vectors of " + u.length + " and " + v.length + " entries");
        }
        if (this == CHI_SQUARE) {
            return chiSquare(u, v);
        }
        double sum = 0;
        for (int entry = 0; entry < u.length; entry++) {
            double difference = (double) u[entry] - v[entry];
            sum += this == MANHATTAN ? Math.abs(difference) : difference * difference;
        }
        return sum;
    }

    /** As Σ u + Σ v − 4 Σ uv / (u + v), in which only the entries that both have need to be compared. */
    private static double chiSquare(float[] u, float[] v) {
        double totalU = 0;
        double totalV = 0;
        double shared = 0;
        for (int entry = 0; entry < u.length; entry++) {
            double a = u[entry];
            double b = v[entry];
            totalU += a;
            totalV += b;
            shared += a == 0 ? 0 : a * b / (a + b);
        }
        return Math.max(0, totalU + totalV - 4 * shared);
    }
}
