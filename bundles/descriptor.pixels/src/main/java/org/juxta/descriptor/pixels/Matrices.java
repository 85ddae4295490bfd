package org.juxta.descriptor.pixels;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.juxta.api.InputException;
import org.juxta.api.Job;

/**
 * Matrices as arrays of rows. They hold floats and every product adds up whole rows, which the JIT compiler does with
 * vector instructions; the large products take many times longer in Commons Math.
 */
final class Matrices {
    private Matrices() {}

    /** The sum of the rows, each times its weight. */
    static float[] times(float[] weights, float[][] rows) {
        int[] used = new int[weights.length];
        int count = 0;
        for (int row = 0; row < weights.length; row++) {
            used[count] = row;
            count += weights[row] == 0 ? 0 : 1;
        }
        float[] sum = new float[rows[0].length];
        int at = 0;
        for (; at + 4 <= count; at += 4) {
            int a = used[at];
            int b = used[at + 1];
            int c = used[at + 2];
            int d = used[at + 3];
            add(sum, weights[a], rows[a], weights[b], rows[b], weights[c], rows[c], weights[d], rows[d]);
        }
        for (; at < count; at++) {
            add(sum, weights[used[at]], rows[used[at]]);
        }
        return sum;
    }

    static float[][] times(float[][] left, float[][] right, Job job) {
        float[][] product = new float[left.length][];
        job.parallel("learning", left.length, row -> product[row] = times(left[row], right));
        return product;
    }

    static void add(float[] sum, float weight, float[] row) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] += weight * row[at];
        }
    }

    private static void add(
            float[] sum, float p, float[] a, float q, float[] b, float r, float[] c, float s, float[] d) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] += (p * a[at] + q * b[at]) + (r * c[at] + s * d[at]);
        }
    }

    static float[][] transposed(float[][] rows) {
        float[][] columns = new float[rows[0].length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = rows[row][column];
            }
        }
        return columns;
    }

    static float[] minus(float[] row, float[] other) {
        float[] difference = row.clone();
        add(difference, -1, other);
        return difference;
    }

    /** Scales a row to length 1, unless it is 0, and returns it. */
    static float[] normalise(float[] row) {
        double squares = 0;
        for (float value : row) {
            squares += (double) value * value;
        }
        float factor = squares == 0 ? 0 : (float) (1 / Math.sqrt(squares));
        for (int at = 0; at < row.length; at++) {
            row[at] *= factor;
        }
        return row;
    }

    /** The rows one after another, in big-endian order. */
    static byte[] encode(float[]... rows) {
        ByteBuffer bytes = ByteBuffer.allocate(rows.length * rows[0].length * Float.BYTES);
        FloatBuffer values = bytes.asFloatBuffer();
        Arrays.stream(rows).forEach(values::put);
        return bytes.array();
    }

    static float[][] decode(byte[] bytes, int rows, int columns) {
        if (bytes.length != rows * columns * Float.BYTES) {
            throw new InputException("what was learned of the collection does not fit this descriptor: index it again");
        }
        FloatBuffer values = ByteBuffer.wrap(bytes).asFloatBuffer();
        float[][] matrix = new float[rows][columns];
        Arrays.stream(matrix).forEach(values::get);
        return matrix;
    }
}
