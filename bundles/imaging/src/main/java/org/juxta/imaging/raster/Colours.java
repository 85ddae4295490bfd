package org.juxta.imaging.raster;

import java.util.Arrays;

/** Turns other colour spaces into red, green and blue, in place and without colour profiles. */
public final class Colours {
    private Colours() {}

    /** The first three planes hold Y, Cb and Cr over the full range. */
    public static void fromYCbCr(byte[][] planes) {
        for (int pixel = 0; pixel < planes[0].length; pixel++) {
            int luma = planes[0][pixel] & 0xFF;
            int blue = (planes[1][pixel] & 0xFF) - 128;
            int red = (planes[2][pixel] & 0xFF) - 128;
            planes[0][pixel] = level(luma + 1.402 * red);
            planes[1][pixel] = level(luma - 0.344136 * blue - 0.714136 * red);
            planes[2][pixel] = level(luma + 1.772 * blue);
        }
    }

    /** The colours that four planes of ink give, where 0 is no ink. */
    public static byte[][] fromCmyk(byte[][] planes) {
        for (int band = 0; band < 3; band++) {
            for (int pixel = 0; pixel < planes[3].length; pixel++) {
                planes[band][pixel] = (byte) ((~planes[band][pixel] & 0xFF) * (~planes[3][pixel] & 0xFF) / 255);
            }
        }
        return Arrays.copyOf(planes, 3);
    }

    public static void invert(byte[] plane) {
        for (int pixel = 0; pixel < plane.length; pixel++) {
            plane[pixel] = (byte) ~plane[pixel];
        }
    }

    private static byte level(double value) {
        return (byte) Math.max(0, Math.min(255, Math.round(value)));
    }
}
