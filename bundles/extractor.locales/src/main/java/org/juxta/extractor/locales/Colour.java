package org.juxta.extractor.locales;

import java.util.Locale;
import org.juxta.api.image.Pixels;

/** Everyday names of colours. Each is a class of pixels. */
enum Colour {
    BLACK(1),
    GREY(2),
    WHITE(3),
    RED(4),
    ORANGE(5),
    BROWN(6),
    YELLOW(7),
    GREEN(8),
    CYAN(9),
    BLUE(10),
    PURPLE(11),
    PINK(12);

    /** The class of each colour, at five bits a band. */
    private static final byte[] CLASSES = new byte[1 << 15];

    static {
        for (int index = 0; index < CLASSES.length; index++) {
            CLASSES[index] = (byte) of(8 * (index >> 10) + 4, 8 * (index >> 5 & 31) + 4, 8 * (index & 31) + 4)
                    .pixelClass();
        }
    }

    private final int pixelClass;

    Colour(int pixelClass) {
        this.pixelClass = pixelClass;
    }

    int pixelClass() {
        return pixelClass;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Colour of(int red, int green, int blue) {
        int value = Math.max(red, Math.max(green, blue));
        int chroma = value - Math.min(red, Math.min(green, blue));
        if (value < 40 || chroma < Math.max(16, value / 10)) {
            return value < 64 ? BLACK : value < 216 ? GREY : WHITE;
        }
        int hue = value == red
                ? (360 + 60 * (green - blue) / chroma) % 360
                : value == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
        if (hue < 18 || hue >= 342) {
            return value >= 144 && 5 * chroma < 2 * value ? PINK : RED;
        }
        if (hue < 45) {
            return value < 184 ? BROWN : ORANGE;
        }
        if (hue < 70) {
            return value >= 152 ? YELLOW : hue < 55 ? BROWN : GREEN;
        }
        if (hue < 248) {
            return hue < 165 ? GREEN : hue < 195 ? CYAN : BLUE;
        }
        return hue < 312 || value < 144 ? PURPLE : PINK;
    }

    /** The class of each pixel. The first three planes are red, green and blue; the last stands in for any lacking. */
    static byte[] classify(Pixels pixels) {
        byte[] red = pixels.plane(0);
        byte[] green = pixels.plane(Math.min(1, pixels.bands() - 1));
        byte[] blue = pixels.plane(Math.min(2, pixels.bands() - 1));
        byte[] classes = new byte[red.length];
        for (int at = 0; at < classes.length; at++) {
            classes[at] = CLASSES[(red[at] & 0xF8) << 7 | (green[at] & 0xF8) << 2 | (blue[at] & 0xF8) >> 3];
        }
        return classes;
    }
}
