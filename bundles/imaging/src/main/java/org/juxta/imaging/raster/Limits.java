package org.juxta.imaging.raster;

import java.io.IOException;
import java.util.Locale;
import org.juxta.api.InputLimit;

/** Refuses what would exhaust the memory, before any is taken. */
public final class Limits {
    private static final long MOST_PIXELS = InputLimit.PIXELS.most();
    public static final int MOST_BYTES = 1_000_000_000;

    private Limits() {}

    public static void check(long width, long height) throws IOException {
        if (width * height > MOST_PIXELS) {
            throw new IOException(String.format(
                    Locale.ROOT, "%,d by %,d pixels are over the limit of %,d at once", width, height, MOST_PIXELS));
        }
    }

    /** The size of something that is held whole: a file, a block or a volume. */
    public static int checkBytes(double bytes) throws IOException {
        if (bytes > MOST_BYTES) {
            throw new IOException(
                    String.format(Locale.ROOT, "%,.0f bytes are over the limit of %,d at once", bytes, MOST_BYTES));
        }
        return (int) bytes;
    }
}
