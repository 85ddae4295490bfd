package org.juxta.descriptor.pixels;

import org.juxta.api.InputException;
import org.juxta.api.image.Pixels;

/** The three bands that the descriptors look at. They are called red, green and blue whatever they show. */
final class Bands {
    static final int COUNT = 3;

    private static final String[] NAMES = {"red", "green", "blue"};

    private Bands() {}

    static String name(int band) {
        return NAMES[band];
    }

    /** The three planes. A grey image has the same one thrice, so it is described as it would be if saved in colour. */
    static byte[][] of(Pixels pixels) {
        return switch (pixels.bands()) {
            case 1 -> new byte[][] {pixels.plane(0), pixels.plane(0), pixels.plane(0)};
            case COUNT -> new byte[][] {pixels.plane(0), pixels.plane(1), pixels.plane(2)};
            default ->
                throw new InputException("this descriptor takes one band or three, not " + pixels.bands()
                        + ": choose them with --bands");
        };
    }
}
