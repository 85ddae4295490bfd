package org.juxta.descriptor.pixels;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.juxta.api.describe.Describer;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.osgi.service.component.annotations.Component;

/** The texture features of Manjunath and Ma (1996), with round filters an octave wide on a pyramid. */
@Component
public final class GaborDescriptor implements ImageDescriptor {
    private static final double WAVELENGTH = 4;
    private static final double SIGMA = 0.56 * WAVELENGTH;
    private static final int RADIUS = 7;

    @Override
    public String name() {
        return "gabor";
    }

    @Override
    public String description() {
        return "Gabor filters on brightness, in six directions at four scales";
    }

    @Override
    public Describer describer(Arguments arguments) {
        return Subbands.describer(direction -> 180 * direction / Subbands.DIRECTIONS, GaborDescriptor::bands);
    }

    private static List<Moments> bands(Plane brightness) {
        List<Moments> bands = new ArrayList<>();
        Plane plane = brightness;
        for (int scale = 0; scale < Subbands.SCALES; scale++) {
            float[][] rows = Subbands.centred(plane);
            for (int direction = 0; direction < Subbands.DIRECTIONS; direction++) {
                bands.add(band(plane, rows, Math.PI * direction / Subbands.DIRECTIONS));
            }
            plane = plane.halved();
        }
        return bands;
    }

    /** A round Gabor filter is the product of one along y and one along x. */
    private static Moments band(Plane plane, float[][] rows, double angle) {
        double alongX = StrictMath.cos(angle);
        double alongY = StrictMath.sin(angle);
        float[][] even = Matrices.transposed(convolve(rows, alongY, StrictMath::cos));
        float[][] odd = Matrices.transposed(convolve(rows, alongY, StrictMath::sin));
        float[][] evenEven = convolve(even, alongX, StrictMath::cos);
        float[][] evenOdd = convolve(even, alongX, StrictMath::sin);
        float[][] oddEven = convolve(odd, alongX, StrictMath::cos);
        float[][] oddOdd = convolve(odd, alongX, StrictMath::sin);
        return Subbands.magnitudes(
                plane, (x, y) -> evenEven[x][y] - oddOdd[x][y], (x, y) -> evenOdd[x][y] + oddEven[x][y]);
    }

    private static float[][] convolve(float[][] rows, double slant, DoubleUnaryOperator wave) {
        float[] taps = new float[2 * RADIUS + 1];
        for (int offset = -RADIUS; offset <= RADIUS; offset++) {
            double bell = StrictMath.exp(-offset * offset / (2 * SIGMA * SIGMA)) / (SIGMA * Math.sqrt(2 * Math.PI));
            taps[RADIUS + offset] = (float) (bell * wave.applyAsDouble(2 * Math.PI * slant * offset / WAVELENGTH));
        }
        return Subbands.convolve(rows, taps, rows.length);
    }
}
