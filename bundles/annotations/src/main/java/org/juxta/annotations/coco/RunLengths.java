package org.juxta.annotations.coco;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Mask;

/** A mask as COCO writes it: the lengths of runs down the columns, outside and inside by turns. */
final class RunLengths {
    private static final int LONGEST_SIDE = 1 << 20;
    private static final int MORE = 0x20;
    private static final int SIGN = 0x10;

    private double[] size = {};
    private double[] counts = {};
    private @Nullable String packed;

    /** Reads the object that the parser is at. */
    RunLengths(Json json) throws IOException {
        for (String field = json.nextField(); field != null; field = json.nextField()) {
            if (field.equals("size")) {
                size = json.numbers();
            } else if (field.equals("counts") && json.isArray()) {
                counts = json.numbers();
            } else if (field.equals("counts")) {
                packed = json.text();
            } else {
                json.skip();
            }
        }
    }

    /** The pixels, unless the runs fail to fill the size exactly. */
    Optional<Mask> decode() {
        double[] lengths = packed == null ? counts : unpack(packed);
        boolean sized = size.length == 2
                && Arrays.stream(size).allMatch(side -> isCount(side) && side > 0 && side <= LONGEST_SIDE);
        if (!sized
                || !Arrays.stream(lengths).allMatch(RunLengths::isCount)
                || Arrays.stream(lengths).sum() != size[0] * size[1]) {
            return Optional.empty();
        }
        Mask mask = new Mask((int) size[1], (int) size[0]);
        long start = 0;
        for (int run = 0; run < lengths.length; run++) {
            long end = start + (long) lengths[run];
            if (run % 2 == 1) {
                mask.fill(start, end);
            }
            start = end;
        }
        return Optional.of(mask);
    }

    private static boolean isCount(double value) {
        return value >= 0 && value == Math.rint(value);
    }

    /**
     * A character, less 48, holds five bits of a signed number, the lowest first, and a bit that says more follow. From
     * the fourth on, a number is the difference to the last run but one.
     */
    private static double[] unpack(String text) {
        double[] lengths = new double[text.length()];
        int count = 0;
        long value = 0;
        int shift = 0;
        for (int at = 0; at < text.length(); at++) {
            int bits = text.charAt(at) - '0';
            if (bits < 0 || bits >= 2 * MORE) {
                return new double[0];
            }
            value |= (long) (bits & (MORE - 1)) << shift;
            shift += 5;
            if ((bits & MORE) == 0) {
                value |= (bits & SIGN) == 0 ? 0 : -1L << shift;
                lengths[count] = (double) value + (count > 2 ? lengths[count - 2] : 0);
                count++;
                value = 0;
                shift = 0;
            }
        }
        return Arrays.copyOf(lengths, count);
    }
}
