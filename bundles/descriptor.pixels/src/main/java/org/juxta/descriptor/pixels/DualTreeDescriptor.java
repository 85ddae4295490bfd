package org.juxta.descriptor.pixels;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.osgi.service.component.annotations.Component;

/** Kingsbury's transform (2001), with his filters of 5 and 7 taps at the first level and his Q-shift filters of 14 taps beyond. The two trees lie interleaved in one array. */
@Component
public final class DualTreeDescriptor implements ImageDescriptor {
    private static final float[] FIRST_LOW = {-0.05f, 0.25f, 0.6f, 0.25f, -0.05f};
    private static final float[] FIRST_HIGH = {
        3 / 280f, -15 / 280f, -73 / 280f, 170 / 280f, -73 / 280f, -15 / 280f, 3 / 280f
    };
    private static final float[] LOW = {
        0.00325314f,
        -0.00388321f,
        0.03466035f,
        -0.0388728f,
        -0.11720389f,
        0.27529538f,
        0.75614566f,
        0.5688104f,
        0.01186609f,
        -0.1067118f,
        0.02382538f,
        0.01702522f,
        -0.00543948f,
        -0.0045569f
    };
    private static final float[] OTHER_LOW = reversed(LOW, 1);
    private static final float[] HIGH = reversed(LOW, -1);
    private static final float[] OTHER_HIGH = reversed(HIGH, 1);
    private static final float ROOT_HALF = (float) Math.sqrt(0.5);

    @Override
    public String name() {
        return "dt-cwt";
    }

    @Override
    public String description() {
        return "The dual-tree complex wavelet transform of brightness, to four levels";
    }

    @Override
    public Describer describer(Arguments arguments) {
        return Subbands.describer(direction -> 15 + 30 * direction, DualTreeDescriptor::bands);
    }

    private static List<Moments> bands(Plane brightness) {
        List<Moments> bands = new ArrayList<>();
        float[][] rows = Subbands.centred(brightness);
        Plane places = brightness;
        for (int level = 0; level < Subbands.SCALES; level++) {
            places = places.halved();
            float[][] low = Matrices.transposed(pass(rows, level, false));
            float[][] high = Matrices.transposed(pass(rows, level, true));
            float[][] upright = pass(low, level, true);
            float[][] diagonal = pass(high, level, true);
            float[][] lying = pass(high, level, false);
            bands.addAll(List.of(
                    band(places, upright, 1),
                    band(places, diagonal, 1),
                    band(places, lying, 1),
                    band(places, lying, -1),
                    band(places, diagonal, -1),
                    band(places, upright, -1)));
            rows = Matrices.transposed(pass(low, level, false));
        }
        return bands;
    }

    /** Filters down the columns. Beyond the first level it halves the number of rows. The result has an even number. */
    private static float[][] pass(float[][] rows, int level, boolean high) {
        if (level == 0) {
            return Subbands.convolve(rows, high ? FIRST_HIGH : FIRST_LOW, (rows.length + 1) / 2 * 2);
        }
        float[][] halved = new float[(rows.length + 3) / 4 * 2][];
        for (int row = 0; row < halved.length; row += 2) {
            float[] one = Subbands.filter(rows, high ? OTHER_HIGH : OTHER_LOW, 2 * row + LOW.length, 2);
            float[] other = Subbands.filter(rows, high ? HIGH : LOW, 2 * row + LOW.length + 1, 2);
            halved[row] = high ? other : one;
            halved[row + 1] = high ? one : other;
        }
        return halved;
    }

    /** Each 2 × 2 real coefficients make two complex ones, for directions that mirror each other. */
    private static Moments band(Plane places, float[][] columns, int sign) {
        return Subbands.magnitudes(
                places,
                (x, y) -> ROOT_HALF * (columns[2 * x][2 * y] - sign * columns[2 * x + 1][2 * y + 1]),
                (x, y) -> ROOT_HALF * (columns[2 * x + 1][2 * y] + sign * columns[2 * x][2 * y + 1]));
    }

    /** The taps backwards, with every second one times a sign. */
    private static float[] reversed(float[] taps, int sign) {
        float[] reversed = new float[taps.length];
        for (int tap = 0; tap < taps.length; tap++) {
            reversed[tap] = (tap % 2 == 0 ? 1 : sign) * taps[taps.length - 1 - tap];
        }
        return reversed;
    }
}
