package org.juxta.imaging.raster;

/**
 * What a file says of an image before its pixels. The size is as stored, before the turn.
 *
 * @param alpha the band that holds opacity, or {@link #OPAQUE}. A separate mask is the band after the last.
 */
public record Header(int width, int height, int bands, int alpha, Tone tone, Turn turn) {
    public static final int OPAQUE = -1;

    public Header {
        if (width < 1 || height < 1 || bands < 1) {
            throw new IllegalArgumentException("an image without pixels");
        }
    }
}
