package org.juxta.imaging.raster;

/** Turns other colour spaces into red, green and blue, in place and without colour profiles. */
public final class Colours {
    private Colours() {}

    /** The first three planes hold Y, Cb and Cr over the full range. The factors are libjpeg's, in 65,536ths. */
    public static void fromYCbCr(byte[][] planes) {
        for (int pixel = 0; pixel < planes[0].length; pixel++) {
            int luma = planes[0][pixel] & 0xFF;
            int blue = (planes[1][pixel] & 0xFF) - 128;
            int red = (planes[2][pixel] & 0xFF) - 128;
            planes[0][pixel] = level(luma, 91_881 * red);
            planes[1][pixel] = level(luma, -22_554 * blue - 46_802 * red);
            planes[2][pixel] = level(luma, 116_130 * blue);
        }
    }

    /** The red, green or blue that the opposite ink and black leave, where 0 is no ink. */
    public static byte[] fromInk(byte[] ink, byte[] black) {
        for (int pixel = 0; pixel < ink.length; pixel++) {
            ink[pixel] = (byte) ((~ink[pixel] & 0xFF) * (~black[pixel] & 0xFF) / 255);
        }
        return ink;
    }

    public static void invert(byte[] plane) {
        for (int pixel = 0; pixel < plane.length; pixel++) {
            plane[pixel] = (byte) ~plane[pixel];
        }
    }

    private static byte level(int luma, int change) {
        return (byte) Math.max(0, Math.min(255, luma + ((change + (1 << 15)) >> 16)));
    }
}
