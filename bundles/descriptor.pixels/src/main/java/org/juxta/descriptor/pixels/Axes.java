package org.juxta.descriptor.pixels;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;

/** The directions in which some rows of numbers spread about 0, the widest first. */
final class Axes {
    /** Anything smaller, against the largest variance, is the rounding of floats. */
    private static final double NOISE = 1e-11;

    private final EigenDecomposition eigen;
    private final double[] variances;

    Axes(float[][] rows) {
        int size = rows[0].length;
        double[][] moments = new double[size][size];
        double[] wide = new double[size];
        for (float[] row : rows) {
            Arrays.setAll(wide, at -> row[at]);
            for (int first = 0; first < size; first++) {
                add(moments[first], wide[first], wide);
            }
        }
        eigen = new EigenDecomposition(new Array2DRowRealMatrix(moments, false).scalarMultiply(1.0 / rows.length));
        double[] values = eigen.getRealEigenvalues();
        variances =
                Arrays.stream(values).filter(value -> value > NOISE * values[0]).toArray();
    }

    private static void add(double[] sum, double weight, double[] row) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] += weight * row[at];
        }
    }

    int rank() {
        return variances.length;
    }

    double meanVariance() {
        return Arrays.stream(variances).average().orElse(0);
    }

    /** The matrix that takes a row onto the first axes, each multiplied by a function of its variance. */
    float[][] projection(int count, DoubleUnaryOperator gain) {
        float[][] axes = new float[count][];
        for (int axis = 0; axis < count; axis++) {
            double[] vector = eigen.getEigenvector(axis).toArray();
            double factor = gain.applyAsDouble(axis < variances.length ? variances[axis] : 0);
            axes[axis] = new float[vector.length];
            for (int at = 0; at < vector.length; at++) {
                axes[axis][at] = (float) (factor * vector[at]);
            }
        }
        return Matrices.transposed(axes);
    }
}
