package org.juxta.api.describe;

/** The distances between vectors. Each is a sum over the entries, so an index can search it exactly. */
public enum Metric {
    /** Σ (u − v)² / (u + v) over the entries that are not both 0. No entry may be negative. */
    CHI_SQUARE,
    /** Σ (u − v)². */
    SQUARED_EUCLIDEAN,
    /** Σ |u − v|. */
    MANHATTAN;

    /** What one entry adds to a distance. */
    public double term(double u, double v) {
        double difference = u - v;
        return switch (this) {
            case CHI_SQUARE -> difference == 0 ? 0 : difference * difference / (u + v);
            case SQUARED_EUCLIDEAN -> difference * difference;
            case MANHATTAN -> Math.abs(difference);
        };
    }

    /** The sum of the terms, in the order of the entries. */
    public double distance(float[] u, float[] v) {
        if (u.length != v.length) {
            throw new IllegalArgumentException("vectors of " + u.length + " and " + v.length + " entries");
        }
        double sum = 0;
        for (int entry = 0; entry < u.length; entry++) {
            sum += term(u[entry], v[entry]);
        }
        return sum;
    }
}
