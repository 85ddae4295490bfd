package org.juxta.extractor.locales;

import java.util.BitSet;
import java.util.Locale;

/** The ways that an edge can run. Each is a class of pixels, and those on no edge have the class 0. */
enum Edge {
    VERTICAL(1),
    RISING(2),
    HORIZONTAL(3),
    FALLING(4);

    /** The least change of brightness across a pixel that makes an edge. */
    private static final int CONTRAST = 36;

    /** The class of each gradient, in steps of 8 from -256. */
    private static final byte[] CLASSES = new byte[1 << 14];

    static {
        for (int dy = -32; dy <= 32; dy++) {
            for (int dx = -32; dx <= 32; dx++) {
                if (64 * (dx * dx + dy * dy) >= CONTRAST * CONTRAST) {
                    int eighths = (int) Math.round(StrictMath.atan2(dy, dx) * 4 / Math.PI);
                    CLASSES[(dy + 32) << 7 | (dx + 32)] = (byte) ((eighths & 3) + 1);
                }
            }
        }
    }

    private final int pixelClass;

    Edge(int pixelClass) {
        this.pixelClass = pixelClass;
    }

    int pixelClass() {
        return pixelClass;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT) + "-stripes";
    }

    /** The class of each pixel. Those on the border or beside missing data lie on no edge. */
    static byte[] classify(byte[] brightness, int width, BitSet missing) {
        byte[] classes = new byte[brightness.length];
        for (int at = width; at < classes.length - width; at++) {
            int dx = (brightness[at + 1] & 0xFF) - (brightness[at - 1] & 0xFF);
            int dy = (brightness[at + width] & 0xFF) - (brightness[at - width] & 0xFF);
            classes[at] = CLASSES[((dy + 260) << 4 & 0x3F80) | ((dx + 260) >> 3 & 0x7F)];
        }
        for (int row = 0; row < classes.length; row += width) {
            classes[row] = 0;
            classes[row + width - 1] = 0;
        }
        for (int at = missing.nextSetBit(0); at >= 0; at = missing.nextSetBit(at + 1)) {
            classes[Math.max(0, at - width)] = 0;
            classes[Math.max(0, at - 1)] = 0;
            classes[Math.min(classes.length - 1, at + 1)] = 0;
            classes[Math.min(classes.length - 1, at + width)] = 0;
        }
        return classes;
    }
}
