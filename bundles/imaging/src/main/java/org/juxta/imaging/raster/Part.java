package org.juxta.imaging.raster;

import java.io.IOException;

/**
 * One image of a file.
 *
 * @param mark what follows the file's path in the image's id
 * @param series the name of the volume, if that may span files; else empty
 * @param position orders the slices of a volume
 */
public record Part(String mark, boolean isSlice, String series, double position, Opener opener) {
    @FunctionalInterface
    public interface Opener {
        Decoder open() throws IOException;
    }

    /** The only image of a file. */
    public static Part whole(Opener opener) {
        return new Part("", false, "", 0, opener);
    }

    /** A slice of a file that is a volume. They keep their order. */
    public static Part slice(String mark, Opener opener) {
        return new Part("#" + mark, true, "", 0, opener);
    }
}
