package org.juxta.extractor.locales;

import java.util.Arrays;
import java.util.List;
import org.juxta.api.image.Pixels;

/**
 * Classes of brightness. Scanners and exposures differ, so all but black are measured against the image's own median,
 * which leaves black out. Shapes scattered on black have no common ground to be measured against, so mid-grey serves.
 */
final class GreyLevels {
    static final int BLACK = 1;
    static final int DARK = 2;
    static final int MIDDLE = 3;

    /** The classes after {@link #MIDDLE} start above these multiples of the median. */
    private static final double[] STEPS = {1.1, 1.2, 1.3, 1.45, 1.6, 1.8};

    static final List<String> LABELS = List.of("light", "bright", "very-bright");
    private static final int FIRST_LIT = 24;
    private static final int MID_GREY = 128;
    private static final int FIRST_WHITE = 216;
    private static final double DARK_STEP = 0.6;

    static final int BRIGHTEST = MIDDLE + STEPS.length;

    private final byte[] classes = new byte[256];
    private final int reference;

    /** The levels of an image that has so many pixels of each brightness, in all and in its middle ninth. */
    GreyLevels(long[] whole, long[] middle) {
        reference = isMostlyLit(whole) || isMostlyLit(middle) ? litMedian(whole) : MID_GREY;
        for (int value = 0, step = 0; value < 256; value++) {
            while (step < STEPS.length && value > STEPS[step] * reference) {
                step++;
            }
            classes[value] = (byte) (value < FIRST_LIT ? BLACK : value < DARK_STEP * reference ? DARK : MIDDLE + step);
        }
    }

    private static boolean isMostlyLit(long[] histogram) {
        return 2 * lit(histogram) > Arrays.stream(histogram).sum();
    }

    private static long lit(long[] histogram) {
        return Arrays.stream(histogram, FIRST_LIT, 256).sum();
    }

    private static int litMedian(long[] histogram) {
        long rest = lit(histogram) / 2;
        int level = FIRST_LIT;
        for (; level < 255 && rest >= histogram[level]; level++) {
            rest -= histogram[level];
        }
        return level;
    }

    /** The name for pixels of this class or a brighter one. */
    String label(int pixelClass) {
        if (pixelClass == MIDDLE) {
            return reference < FIRST_WHITE ? "grey" : "white";
        }
        return LABELS.get((pixelClass - MIDDLE - 1) / 2);
    }

    byte[] classify(byte[] brightness) {
        byte[] result = new byte[brightness.length];
        for (int at = 0; at < result.length; at++) {
            result[at] = classes[brightness[at] & 0xFF];
        }
        return result;
    }

    /** Whether a picture has no colour, however many bands it was saved with. */
    static boolean isGrey(Pixels pixels) {
        for (int band = 1; band < Math.min(3, pixels.bands()); band++) {
            if (!Arrays.equals(pixels.plane(0), pixels.plane(band))) {
                return false;
            }
        }
        return true;
    }

    static byte[] brightness(Pixels pixels) {
        byte[] red = pixels.plane(0);
        if (pixels.bands() == 1) {
            return red;
        }
        byte[] green = pixels.plane(1);
        byte[] blue = pixels.plane(Math.min(2, pixels.bands() - 1));
        byte[] brightness = new byte[red.length];
        for (int at = 0; at < brightness.length; at++) {
            brightness[at] = (byte) (((red[at] & 0xFF) + 2 * (green[at] & 0xFF) + (blue[at] & 0xFF)) >> 2);
        }
        return brightness;
    }
}
