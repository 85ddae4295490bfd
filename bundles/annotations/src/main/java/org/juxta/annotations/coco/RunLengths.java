package org.juxta.annotations.coco;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Outlines;
import org.juxta.api.scene.Mask;

/** A mask as COCO writes it: the lengths of runs down the columns, outside and inside by turns. */
final class RunLengths {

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
        return size.length == 2
                ? Outlines.mask(size[1], size[0], packed == null ? counts : unpack(packed))
                : Optional.empty();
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
