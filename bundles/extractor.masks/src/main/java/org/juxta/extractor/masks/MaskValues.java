package org.juxta.extractor.masks;

import java.util.Arrays;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.api.Job;
import org.juxta.api.image.Image;
import org.juxta.api.image.Window;

/** Reads a mask's numbers at full depth. */
final class MaskValues {
    private static final int PIXELS_AT_ONCE = 1 << 22;
    /** Writers of NIfTI scale whole numbers that they got as floats, so 7 comes back as 6.9999. */
    private static final double ROUNDING = 1e-3;

    private static final int WHITE = 255;
    /** How far JPEG moves a value beside an edge. */
    private static final int BLUR = 48;
    /** A soft edge is grey too, but thin. */
    private static final int LIGHT_PER_GREY = 20;

    private MaskValues() {}

    /** The values row by row, with 0 where there is no data. */
    static int[] of(Image image, Job job) {
        InputLimit.MASK.check(image.whole().area());
        int width = image.width();
        int[] values = new int[width * image.height()];
        int rows = Math.max(1, PIXELS_AT_ONCE / width);
        for (int y = 0; y < image.height(); y += rows) {
            double[] strip = grey(image, new Window(0, y, width, Math.min(rows, image.height() - y)));
            for (int at = 0; at < strip.length; at++) {
                int value = (int) Math.rint(strip[at]);
                if (Math.abs(value - strip[at]) > ROUNDING) {
                    throw new InputException("it is not a mask: it has the value " + strip[at]);
                }
                values[y * width + at] = value;
            }
        }
        if (image.bands() > image.colours()
                && Arrays.stream(values).allMatch(value -> value == values[0])
                && hasOutline(image)) {
            throw new InputException("its shapes are in its transparency; save that as a grey image");
        }
        if (image.isLossy()) {
            makeBlackAndWhite(values);
            job.tally("JPEG masks made black and white", 1);
        }
        return values;
    }

    private static boolean hasOutline(Image image) {
        double[] alpha = image.samples(image.whole(), image.bands() - 1).values();
        return Arrays.stream(alpha).anyMatch(value -> value != alpha[0]);
    }

    /** JPEG blurs the numbers of classes beyond repair, but black and white stay far apart. */
    private static void makeBlackAndWhite(int[] values) {
        long light = Arrays.stream(values).filter(value -> value > WHITE - BLUR).count();
        long grey = Arrays.stream(values)
                .filter(value -> value >= BLUR && value <= WHITE - BLUR)
                .count();
        if (grey * LIGHT_PER_GREY > light
                || (light == 0 && Arrays.stream(values).anyMatch(value -> value > 0))) {
            throw new InputException("JPEG has blurred its values; save the mask as PNG from its source");
        }
        Arrays.setAll(values, at -> values[at] > WHITE / 2 ? WHITE : 0);
    }

    /** Many programs save a grey mask as three equal bands. */
    private static double[] grey(Image image, Window window) {
        double[] first = image.samples(window, 0).values();
        for (int band = 1; band < Math.min(image.bands(), image.colours()); band++) {
            if (!Arrays.equals(first, image.samples(window, band).values())) {
                throw new InputException(
                        "it holds colours or several layers; save the mask as a grey or palette image");
            }
        }
        return first;
    }
}
