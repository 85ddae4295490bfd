package org.juxta.api.scene;

import java.util.Arrays;

/** An array of doubles that takes half the room for as long as floats hold them exactly, as they do pixels. */
final class Coordinates {
    private float[] narrow;
    private double[] wide = {};

    Coordinates(int length) {
        narrow = new float[length];
    }

    double get(int index) {
        return index < narrow.length ? narrow[index] : wide[index];
    }

    void set(int index, double value) {
        if (index < narrow.length && ((float) value == value || Double.isNaN(value))) {
            narrow[index] = (float) value;
        } else {
            widen();
            wide[index] = value;
        }
    }

    void resize(int length) {
        if (wide.length == 0) {
            narrow = Arrays.copyOf(narrow, length);
        } else {
            wide = Arrays.copyOf(wide, length);
        }
    }

    void copy(int from, Coordinates target, int to, int count) {
        if (wide.length == 0 && target.wide.length == 0) {
            System.arraycopy(narrow, from, target.narrow, to, count);
        } else {
            target.widen();
            for (int i = 0; i < count; i++) {
                target.wide[to + i] = get(from + i);
            }
        }
    }

    private void widen() {
        if (narrow.length > 0) {
            wide = new double[narrow.length];
            Arrays.setAll(wide, index -> narrow[index]);
            narrow = new float[0];
        }
    }
}
