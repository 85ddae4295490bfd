package org.juxta.imaging.raster;

/** Takes the stored values of a scan to measured ones. */
public record Rescale(double slope, double intercept) {
    public static final Rescale NONE = new Rescale(1, 0);

    public boolean isNone() {
        return slope == 1 && intercept == 0;
    }

    public Plane apply(Plane stored) {
        return isNone() ? stored : stored.map(value -> value * slope + intercept);
    }
}
