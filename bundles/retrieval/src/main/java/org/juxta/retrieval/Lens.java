package org.juxta.retrieval;

import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.image.Image;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.retrieval.Tile;

/** A descriptor, and the way in which it sees images. Thread-safe. */
record Lens(LeasedDescriptor descriptor, Rendering rendering) {
    static final String NONE_USABLE = "no image has data that can be used";
    static final String LEFT_OUT = "tiles left out for lack of data";

    /** None for an image without data, and for a window that mostly lacks it, since that would match anything. */
    Optional<float[]> describe(Image image, Tile tile) {
        Pixels pixels = image.pixels(tile.window(), rendering);
        long missing = pixels.missing().cardinality();
        boolean lacking = tile.whole()
                ? missing == tile.window().area()
                : 2 * missing > tile.window().area();
        return lacking ? Optional.empty() : Optional.of(describe(pixels, tile));
    }

    float[] describe(Pixels pixels, Tile tile) {
        try {
            return descriptor.describe(pixels);
        } catch (InputException fault) {
            throw InputException.in(tile.file(), String.valueOf(fault.getMessage()));
        }
    }
}
