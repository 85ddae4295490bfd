package org.juxta.api.image;

import java.util.BitSet;

/**
 * An 8-bit picture with one plane for each band: one for grey, three for red, green and blue, or those that the user
 * chose. Pixel (x, y) is {@code plane[y * width + x] & 0xFF}. Its arrays are shared: do not change them.
 */
public final class Pixels {
    private final int width;
    private final int height;
    private final byte[][] planes;
    private final BitSet missing;

    /** A picture that has data everywhere. Keeps the arrays. */
    public Pixels(int width, int height, byte[]... planes) {
        this(width, height, planes, new BitSet());
    }

    public Pixels(int width, int height, byte[][] planes, BitSet missing) {
        for (byte[] plane : planes) {
            if (plane.length != (long) width * height) {
                throw new IllegalArgumentException(plane.length + " values for " + width + " by " + height + " pixels");
            }
        }
        this.width = width;
        this.height = height;
        this.planes = planes;
        this.missing = missing;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int bands() {
        return planes.length;
    }

    /** The plane of a band, counted from 0. */
    public byte[] plane(int band) {
        return planes[band];
    }

    /** The indices of the pixels that have no data or are fully transparent. Leave them out. Mostly empty. */
    public BitSet missing() {
        return missing;
    }
}
