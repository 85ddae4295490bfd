package org.juxta.retrieval;

import java.nio.ByteBuffer;

/** One entry of many vectors: the rows in which it is not 0, rising, and its values there. */
final class Column {
    /** A row's number must fit a {@code char}, and the sums of all rows should fit a core's cache. */
    static final int MOST_ROWS = 1 << 14;

    final char[] rows;
    final float[] values;
    int size;

    Column(int capacity) {
        rows = new char[capacity];
        values = new float[capacity];
    }

    void add(int row, float value) {
        rows[size] = (char) row;
        values[size++] = value;
    }

    /** The values, and then the rows unless it has all {@code height} of them. */
    ByteBuffer bytes(int height) {
        boolean full = size == height;
        ByteBuffer bytes = BlockFile.allocate(size * (Float.BYTES + (full ? 0 : Character.BYTES)));
        bytes.asFloatBuffer().put(values, 0, size);
        if (!full) {
            bytes.position(size * Float.BYTES).asCharBuffer().put(rows, 0, size);
        }
        return bytes.rewind();
    }

    /** Takes what {@link #bytes} gave. The rows of a full column are not filled in. */
    void load(ByteBuffer bytes, int count, int height) {
        size = count;
        bytes.asFloatBuffer().get(values, 0, size);
        if (size < height) {
            bytes.position(size * Float.BYTES).asCharBuffer().get(rows, 0, size);
        }
    }
}
