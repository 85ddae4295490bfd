package org.juxta.imaging.nifti;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.juxta.imaging.raster.Bytes;
import org.juxta.imaging.raster.Rescale;
import org.juxta.imaging.raster.SampleType;

/** The header of either version, in either byte order. */
final class NiftiHeader {
    private static final int LENGTH_1 = 348;
    private static final int LENGTH_2 = 540;
    private static final int RGB = 128;
    private static final int RGBA = 2304;

    private final ByteBuffer bytes;
    private final boolean second;

    NiftiHeader(InputStream stream) throws IOException {
        bytes = ByteBuffer.allocate(LENGTH_2).put(Bytes.exactly(stream, LENGTH_1));
        if (bytes.getInt(0) != LENGTH_1 && bytes.getInt(0) != LENGTH_2) {
            bytes.order(ByteOrder.LITTLE_ENDIAN);
        }
        second = bytes.getInt(0) == LENGTH_2;
        if (!new String(bytes.array(), second ? 4 : 344, 2, StandardCharsets.US_ASCII).equals("n+")) {
            throw new IOException("it has no NIfTI header");
        }
        if (second) {
            bytes.put(Bytes.exactly(stream, LENGTH_2 - LENGTH_1));
        }
    }

    ByteOrder order() {
        return bytes.order();
    }

    /** The number of voxels along an axis from 0 to 6. */
    int size(int axis) throws IOException {
        long size = axis < dimension(0) ? dimension(axis + 1) : 1;
        if (size < 1 || size > Integer.MAX_VALUE || dimension(0) < 2) {
            throw new IOException("its header gives an impossible size");
        }
        return (int) size;
    }

    private long dimension(int index) {
        return second ? bytes.getLong(16 + 8 * index) : bytes.getShort(40 + 2 * index);
    }

    long dataOffset() {
        return second ? Math.max(LENGTH_2 + 4, bytes.getLong(168)) : Math.max(LENGTH_1 + 4, (long) bytes.getFloat(108));
    }

    int bands() {
        return datatype() == RGB ? 3 : datatype() == RGBA ? 4 : 1;
    }

    private int datatype() {
        return bytes.getShort(second ? 12 : 70);
    }

    SampleType type() throws IOException {
        return switch (datatype()) {
            case 2, RGB, RGBA -> SampleType.BYTE;
            case 512 -> SampleType.of(SampleType.Kind.UNSIGNED, 16);
            case 768 -> SampleType.of(SampleType.Kind.UNSIGNED, 32);
            case 1280 -> SampleType.of(SampleType.Kind.UNSIGNED, 64);
            case 256 -> SampleType.of(SampleType.Kind.SIGNED, 8);
            case 4 -> SampleType.of(SampleType.Kind.SIGNED, 16);
            case 8 -> SampleType.of(SampleType.Kind.SIGNED, 32);
            case 1024 -> SampleType.of(SampleType.Kind.SIGNED, 64);
            case 16 -> SampleType.of(SampleType.Kind.FLOAT, 32);
            case 64 -> SampleType.of(SampleType.Kind.FLOAT, 64);
            default -> throw new IOException("NIfTI data type " + datatype() + " is not supported");
        };
    }

    Rescale rescale() {
        double slope = real(112, 176, 0);
        double intercept = real(112, 176, 1);
        return slope == 0 || !Double.isFinite(slope + intercept) || bands() > 1
                ? Rescale.NONE
                : new Rescale(slope, intercept);
    }

    /** Where one step along each of the three axes leads: toward the patient's left, back and head. */
    double[][] steps() {
        boolean hasMatrix = (second ? bytes.getInt(348) : bytes.getShort(254)) > 0;
        double[][] rotation = rotation();
        double[][] steps = new double[3][3];
        for (int axis = 0; axis < 3; axis++) {
            double spacing = Math.abs(real(76, 104, axis + 1));
            for (int world = 0; world < 3; world++) {
                double step = hasMatrix
                        ? real(280, 400, 4 * world + axis)
                        : rotation[world][axis] * (spacing > 0 ? spacing : 1);
                // NIfTI's world points to the right and the front.
                steps[axis][world] = world < 2 ? -step : step;
            }
        }
        return steps;
    }

    private double[][] rotation() {
        if ((second ? bytes.getInt(344) : bytes.getShort(252)) <= 0) {
            // Without any affine, the convention of the older Analyze format holds.
            return new double[][] {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        }
        double b = real(256, 352, 0);
        double c = real(256, 352, 1);
        double d = real(256, 352, 2);
        double a = Math.sqrt(Math.max(0, 1 - b * b - c * c - d * d));
        double hand = real(76, 104, 0) < 0 ? -1 : 1;
        return new double[][] {
            {a * a + b * b - c * c - d * d, 2 * (b * c - a * d), 2 * (b * d + a * c) * hand},
            {2 * (b * c + a * d), a * a + c * c - b * b - d * d, 2 * (c * d - a * b) * hand},
            {2 * (b * d - a * c), 2 * (c * d + a * b), (a * a + d * d - b * b - c * c) * hand}
        };
    }

    /** An element of an array that starts at one offset in version 1 and at another in version 2. */
    private double real(int offset1, int offset2, int index) {
        return second ? bytes.getDouble(offset2 + 8 * index) : bytes.getFloat(offset1 + 4 * index);
    }
}
