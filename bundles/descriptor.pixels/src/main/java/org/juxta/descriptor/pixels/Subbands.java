package org.juxta.descriptor.pixels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.juxta.api.describe.Describer;

/** What the two banks of filters share: six directions at four scales, each told by the moments of its magnitudes. */
final class Subbands {
    static final int SCALES = 4;
    static final int DIRECTIONS = 6;

    private Subbands() {}

    /**
     * @param angle the direction in which a band's waves travel, in degrees from the x axis towards the y axis
     * @param bank the moments of each band of a plane of brightness, the finest scale first
     */
    static Describer describer(IntUnaryOperator angle, Function<Plane, List<Moments>> bank) {
        List<String> names = new ArrayList<>();
        for (int band = 0; band < SCALES * DIRECTIONS; band++) {
            String waves = " of waves at scale " + (1 + band / DIRECTIONS) + " and "
                    + angle.applyAsInt(band % DIRECTIONS) + "°";
            names.addAll(List.of("mean" + waves, "deviation" + waves));
        }
        return new Statistics(List.copyOf(names), pixels -> {
            float[] figures = new float[names.size()];
            int at = 0;
            for (Moments band : bank.apply(Plane.brightness(pixels))) {
                figures[at++] = band.mean();
                figures[at++] = band.deviation();
            }
            return figures;
        });
    }

    /** The rows of a plane less its mean, and 0 where it has no data: these filters are too wide to skip gaps. */
    static float[][] centred(Plane plane) {
        float mean = Moments.of(plane.values).mean();
        float[][] rows = new float[plane.height][plane.width];
        for (int y = 0; y < plane.height; y++) {
            for (int x = 0; x < plane.width; x++) {
                float value = plane.values[y * plane.width + x];
                rows[y][x] = Float.isNaN(value) ? 0 : value - mean;
            }
        }
        return rows;
    }

    /** The sum of tap k times row {@code last} − k·{@code step}. The rows are mirrored beyond both ends. */
    static float[] filter(float[][] rows, float[] taps, int last, int step) {
        float[][] under = new float[taps.length][];
        for (int tap = 0; tap < taps.length; tap++) {
            int row = Math.floorMod(last - tap * step, 2 * rows.length);
            under[tap] = rows[Math.min(row, 2 * rows.length - 1 - row)];
        }
        return Matrices.times(taps, under);
    }

    /** So many rows of the convolution down the columns with an odd number of taps. */
    static float[][] convolve(float[][] rows, float[] taps, int count) {
        float[][] filtered = new float[count][];
        Arrays.setAll(filtered, row -> filter(rows, taps, row + taps.length / 2, 1));
        return filtered;
    }

    /** One part of a complex coefficient. */
    @FunctionalInterface
    interface Part {
        float at(int x, int y);
    }

    /** The moments of the magnitudes at the places where a plane has data. */
    static Moments magnitudes(Plane places, Part real, Part imaginary) {
        float[] sizes = places.values.clone();
        for (int x = 0; x < places.width; x++) {
            for (int y = 0; y < places.height; y++) {
                if (!Float.isNaN(sizes[y * places.width + x])) {
                    float re = real.at(x, y);
                    float im = imaginary.at(x, y);
                    sizes[y * places.width + x] = (float) Math.sqrt(re * re + im * im);
                }
            }
        }
        return Moments.of(sizes);
    }
}
