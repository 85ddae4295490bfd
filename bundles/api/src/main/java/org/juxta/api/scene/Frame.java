package org.juxta.api.scene;

/** The image around a scene, or the extent of its collection where the image's size is unknown. Never flat. */
public record Frame(double minX, double minY, double width, double height) {
    public Frame {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("a frame of " + width + " by " + height);
        }
    }

    /** An image of this size. */
    public static Frame of(double width, double height) {
        return new Frame(0, 0, width, height);
    }

    double moveX(double x, Frame to) {
        return to.minX + (x - minX) * to.width / width;
    }

    double moveY(double y, Frame to) {
        return to.minY + (y - minY) * to.height / height;
    }
}
