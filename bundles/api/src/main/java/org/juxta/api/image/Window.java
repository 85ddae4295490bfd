package org.juxta.api.image;

/** A rectangle of whole pixels, never empty. */
public record Window(int x, int y, int width, int height) {
    public Window {
        if (x < 0 || y < 0 || width < 1 || height < 1) {
            throw new IllegalArgumentException("a window of " + width + " by " + height + " at " + x + ", " + y);
        }
    }

    /** The first column past the window. */
    public int endX() {
        return x + width;
    }

    /** The first row past the window. */
    public int endY() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }
}
