package org.juxta.imaging.raster;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;
import org.juxta.api.image.Stretch;

/** How stored values become 8-bit levels. */
public sealed interface Tone {

    /** Whether low values are bright. */
    default boolean inverted() {
        return false;
    }

    /** The file says which values are black and white. */
    record Fixed(Stretch stretch, boolean inverted) implements Tone {
        /** Unsigned values that use their whole depth. */
        public static Fixed ofBits(int bits, boolean inverted) {
            return new Fixed(new Stretch(0, (1 << bits) - 1), inverted);
        }
    }

    /** The stretch of the collection applies. {@code colours} says that the bands are red, green and blue. */
    record Deep(boolean inverted, boolean colours) implements Tone {}

    /** Values are indices of colours. Those beyond either end take the colour there. */
    final class Palette implements Tone {
        private final int[] argb;
        private final int firstIndex;

        public Palette(int[] argb, int firstIndex) {
            if (argb.length == 0) {
                throw new IllegalArgumentException("a palette without colours");
            }
            this.argb = argb;
            this.firstIndex = firstIndex;
        }

        /** Tables of 16 bits, or of 8 as some writers leave them. */
        public static Palette of(int[] red, int[] green, int[] blue, int firstIndex) {
            int shift = Stream.of(red, green, blue).flatMapToInt(Arrays::stream).anyMatch(value -> value > 255) ? 8 : 0;
            int[] argb = new int[red.length];
            Arrays.setAll(
                    argb,
                    index -> 0xFF000000
                            | ((red[index] >> shift) << 16)
                            | ((green[index] >> shift) << 8)
                            | (blue[index] >> shift));
            return new Palette(argb, firstIndex);
        }

        /** The red (0), green (1) or blue (2) of each pixel. */
        public byte[] colour(Plane indices, int channel) {
            byte[] levels = new byte[indices.size()];
            for (int pixel = 0; pixel < levels.length; pixel++) {
                levels[pixel] = (byte) (entry(indices, pixel) >> (16 - 8 * channel));
            }
            return levels;
        }

        public void markTransparent(Plane indices, BitSet missing) {
            for (int pixel = 0; pixel < indices.size(); pixel++) {
                if (entry(indices, pixel) >>> 24 == 0) {
                    missing.set(pixel);
                }
            }
        }

        private int entry(Plane indices, int pixel) {
            return argb[Math.max(0, Math.min(argb.length - 1, (int) indices.get(pixel) - firstIndex))];
        }
    }
}
