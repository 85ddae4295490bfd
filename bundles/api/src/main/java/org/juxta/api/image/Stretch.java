package org.juxta.api.image;

/** Maps the values from {@code low} to {@code high} evenly onto 0 to 255, and clips the rest. */
public record Stretch(double low, double high) {
    public Stretch {
        if (!(low < high && Double.isFinite(high - low))) {
            throw new IllegalArgumentException("a stretch from " + low + " to " + high);
        }
    }

    /** The nearest level; 0 for NaN. */
    public int level(double value) {
        return value >= high ? 255 : value > low ? (int) ((value - low) * (255 / (high - low)) + 0.5) : 0;
    }
}
