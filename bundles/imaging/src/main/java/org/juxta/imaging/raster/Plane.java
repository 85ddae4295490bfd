package org.juxta.imaging.raster;

import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.juxta.api.image.Stretch;

/** The values of one band, row by row. */
public sealed interface Plane permits BytePlane, DeepPlane {
    int size();

    double get(int pixel);

    /** A plane whose pixel (x, y) is this one's {@code first + x * stepX + y * stepY}. */
    Plane gather(int width, int height, int first, int stepX, int stepY);

    byte[] levels(Stretch stretch, boolean inverted);

    /** The values as they are, for a plane that holds bytes. */
    default byte[] bytes() {
        return levels(new Stretch(0, 255), false);
    }

    default Plane map(DoubleUnaryOperator function) {
        double[] values = new double[size()];
        for (int pixel = 0; pixel < values.length; pixel++) {
            values[pixel] = function.applyAsDouble(get(pixel));
        }
        return new DeepPlane(values);
    }

    /** The values, with NaN in place of one. */
    default double[] values(double nodata) {
        double[] values = new double[size()];
        for (int pixel = 0; pixel < values.length; pixel++) {
            double value = get(pixel);
            values[pixel] = value == nodata ? Double.NaN : value;
        }
        return values;
    }

    /** Marks the pixels that have a value, which may be NaN. */
    void mark(double value, BitSet marks);
}
