package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The entries of a vector that are not 0, in rising order. */
final class SparseVector {
    private final int[] entries;
    private final float[] values;

    SparseVector(int[] entries, float[] values) {
        this.entries = entries;
        this.values = values;
    }

    static SparseVector of(float[] vector) {
        int size = 0;
        for (float value : vector) {
            size += value == 0 ? 0 : 1;
        }
        int[] entries = new int[size];
        float[] values = new float[size];
        for (int entry = 0, at = 0; at < size; entry++) {
            if (vector[entry] != 0) {
                entries[at] = entry;
                values[at++] = vector[entry];
            }
        }
        return new SparseVector(entries, values);
    }

    int size() {
        return entries.length;
    }

    int entry(int at) {
        return entries[at];
    }

    float value(int at) {
        return values[at];
    }

    double total() {
        double total = 0;
        for (float value : values) {
            total += value;
        }
        return total;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(size());
        for (int at = 0; at < size(); at++) {
            out.writeInt(entries[at]);
            out.writeFloat(values[at]);
        }
    }

    static SparseVector read(DataInput in) throws IOException {
        int[] entries = new int[in.readInt()];
        float[] values = new float[entries.length];
        for (int at = 0; at < entries.length; at++) {
            entries[at] = in.readInt();
            values[at] = in.readFloat();
        }
        return new SparseVector(entries, values);
    }
}
