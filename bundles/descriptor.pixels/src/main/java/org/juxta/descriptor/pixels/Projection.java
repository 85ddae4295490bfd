package org.juxta.descriptor.pixels;

import java.util.Arrays;
import java.util.stream.Stream;
import org.juxta.api.describe.Embedding;

/** Centres a description, multiplies it by a matrix, and scales the result to length 1. */
final class Projection implements Embedding {
    static final int LENGTH = 64;

    private final float[] means;
    private final float[][] matrix;
    private final float[] centre;

    /** The matrix has a row for each entry of a description. */
    Projection(float[] means, float[][] matrix) {
        this.means = means;
        this.matrix = matrix;
        centre = Matrices.times(means, matrix);
    }

    static Projection decode(byte[] bytes, int entries) {
        float[][] rows = Matrices.decode(bytes, LENGTH + 1, entries);
        return new Projection(rows[LENGTH], Matrices.transposed(Arrays.copyOf(rows, LENGTH)));
    }

    byte[] encode() {
        return Matrices.encode(Stream.concat(Arrays.stream(Matrices.transposed(matrix)), Stream.of(means))
                .toArray(float[][]::new));
    }

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public float[] embed(float[] description) {
        // Centring last keeps the description's zeros, which cost nothing.
        return Matrices.normalise(Matrices.minus(Matrices.times(description, matrix), centre));
    }

    /** For each rule that both images have more of than usual, how far it moves each towards the other. */
    @Override
    public float[] agreement(float[] description, float[] other) {
        float[] vector = embed(description);
        float[] otherVector = embed(other);
        float[] agreement = new float[means.length];
        for (int entry = 0; entry < means.length; entry++) {
            float excess = description[entry] - means[entry];
            float otherExcess = other[entry] - means[entry];
            for (int axis = 0; axis < LENGTH && excess > 0 && otherExcess > 0; axis++) {
                agreement[entry] += matrix[entry][axis] * (excess * otherVector[axis] + otherExcess * vector[axis]);
            }
        }
        return agreement;
    }
}
