package org.juxta.api.scene;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Objects as parallel arrays. A column that no object needs stays empty. */
final class ObjectColumns {
    int[] labels;
    /** Four numbers an object; NaN for one without a shape. */
    final Coordinates bounds;

    final SparseColumn<String> textIds;
    /** The shapes that are no boxes. */
    final SparseColumn<Shape> outlines;

    final Map<String, SparseColumn<String>> attributes;
    /** An id is this, plus the object's place, plus its entry in {@code skips}. Row numbers thus take no room. */
    long firstNumber = 1;

    private long[] skips = {};

    ObjectColumns(int capacity) {
        labels = new int[capacity];
        bounds = new Coordinates(Math.multiplyExact(4, capacity));
        textIds = new SparseColumn<>();
        outlines = new SparseColumn<>();
        attributes = new HashMap<>();
    }

    /** The same objects with other outlines and attributes. */
    ObjectColumns(ObjectColumns same, SparseColumn<Shape> outlines, Map<String, SparseColumn<String>> attributes) {
        labels = same.labels;
        bounds = same.bounds;
        textIds = same.textIds;
        firstNumber = same.firstNumber;
        skips = same.skips;
        this.outlines = outlines;
        this.attributes = attributes;
    }

    int capacity() {
        return labels.length;
    }

    void resize(int capacity) {
        labels = Arrays.copyOf(labels, capacity);
        bounds.resize(Math.multiplyExact(4, capacity));
    }

    void setNumber(int object, long id) {
        long skip = id - firstNumber - object;
        if (skip != 0) {
            skips = skips.length > object ? skips : Arrays.copyOf(skips, capacity());
            skips[object] = skip;
        }
    }

    long number(int object) {
        return firstNumber + object + (object < skips.length ? skips[object] : 0);
    }

    String id(int object) {
        String text = textIds.get(object);
        return text != null ? text : Long.toString(number(object));
    }

    void relabel(int from, int to, int[] labelMap) {
        for (int object = from; object < to; object++) {
            labels[object] = labelMap[labels[object]];
        }
    }

    /** Copies some neighbouring objects. */
    void copy(int from, ObjectColumns target, int to, int count) {
        System.arraycopy(labels, from, target.labels, to, count);
        for (int i = 0; i < count; i++) {
            target.setNumber(to + i, number(from + i));
        }
        bounds.copy(4 * from, target.bounds, 4 * to, 4 * count);
        textIds.copy(from, target.textIds, to, count);
        outlines.copy(from, target.outlines, to, count);
        attributes.forEach((key, column) -> column.copy(from, SparseColumn.named(target.attributes, key), to, count));
    }
}
