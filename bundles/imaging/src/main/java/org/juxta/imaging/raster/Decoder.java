package org.juxta.imaging.raster;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;

/** The pixels of one image, as they lie in the file. Thread-safe. */
public interface Decoder extends Closeable {
    Header header();

    /** A new array with the planes of these bands. */
    Plane[] read(Window window, int[] bands) throws IOException;

    /** The value that stands for no data, besides NaN. */
    default double nodata() {
        return Double.NaN;
    }

    default Optional<MapTransform> mapTransform() {
        return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
}
