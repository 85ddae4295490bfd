package org.juxta.extractor.locales;

/**
 * Sums over pixels, each at its middle.
 *
 * @param squares the sum of x² + y²
 */
record Moments(double mass, double x, double y, double squares) {
    Moments plus(Moments other) {
        return new Moments(mass + other.mass, x + other.x, y + other.y, squares + other.squares);
    }

    double centreX() {
        return x / mass;
    }

    double centreY() {
        return y / mass;
    }

    /** The mean squared distance from the centre. */
    double variance() {
        return Math.max(0, squares / mass - centreX() * centreX() - centreY() * centreY());
    }

    /** How far the mass is spread for its size. A disc has the least, 1/2π. */
    double eccentricity() {
        return variance() / mass;
    }
}
