package org.juxta.api.image;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * An open image, upright, with x growing rightward and y downward. Pixels are decoded when they are first asked for,
 * so each read may throw an {@link org.juxta.api.InputException} that names the file. Arrays that it returns may be
 * shared: do not change them. Thread-safe.
 */
@ProviderType
public interface Image extends AutoCloseable {
    int width();

    int height();

    /** How many bands {@link #samples} offers. A palette image has one, and alpha counts. */
    int bands();

    /** Whether the one band holds indices into a palette. */
    boolean hasPalette();

    /** How many bands hold the picture: three for a palette, and alpha does not count. */
    default int colours() {
        return hasPalette() ? 3 : bands();
    }

    /** Whether its 8-bit view depends on the stretch of a {@link Rendering}. */
    default boolean needsStretch() {
        return false;
    }

    /** Whether it is a JPEG file, whose values are only near those that were saved. */
    default boolean isLossy() {
        return false;
    }

    /** Where a georeferenced image lies. */
    Optional<MapTransform> mapTransform();

    default Window whole() {
        return new Window(0, 0, width(), height());
    }

    /** The values of one band, counted from 0, in a window that lies within the image. */
    Samples samples(Window window, int band);

    /** The 8-bit view of a window that lies within the image. */
    Pixels pixels(Window window, Rendering rendering);

    default Pixels pixels(Rendering rendering) {
        return pixels(whole(), rendering);
    }

    @Override
    void close();
}
