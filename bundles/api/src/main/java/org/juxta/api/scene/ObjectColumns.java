package org.juxta.api.scene;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Objects as parallel arrays. A column that no object needs stays empty. */
final class ObjectColumns {
    int[] labels;
    /** Four numbers an object; NaN for one without a shape. */
    double[] bounds;

    long[] numbers;

    @Nullable
    String[] textIds = {};

    @Nullable
    Region[] regions = {};

    final Map<String, @Nullable String[]> attributes = new TreeMap<>();

    ObjectColumns(int capacity) {
        labels = new int[capacity];
        bounds = new double[Math.multiplyExact(4, capacity)];
        numbers = new long[capacity];
    }

    int capacity() {
        return labels.length;
    }

    void grow() {
        int capacity = Math.max(16, 2 * capacity());
        labels = Arrays.copyOf(labels, capacity);
        bounds = Arrays.copyOf(bounds, Math.multiplyExact(4, capacity));
        numbers = Arrays.copyOf(numbers, capacity);
    }

    void setTextId(int object, String id) {
        textIds = textIds.length > object ? textIds : Arrays.copyOf(textIds, capacity());
        textIds[object] = id;
    }

    void setRegion(int object, Region region) {
        regions = regions.length > object ? regions : Arrays.copyOf(regions, capacity());
        regions[object] = region;
    }

    void setAttribute(int object, String key, String value) {
        @Nullable String[] column = attributes.get(key);
        if (column == null || column.length <= object) {
            column = column == null ? new @Nullable String[capacity()] : Arrays.copyOf(column, capacity());
            attributes.put(key, column);
        }
        column[object] = value;
    }

    String id(int object) {
        String text = object < textIds.length ? textIds[object] : null;
        return text != null ? text : Long.toString(numbers[object]);
    }

    @Nullable
    Region region(int object) {
        return object < regions.length ? regions[object] : null;
    }

    Map<String, String> attributesOf(int object) {
        return row(attributes, object);
    }

    /** The values at one index of sparse columns. */
    static Map<String, String> row(Map<String, @Nullable String[]> columns, int index) {
        Map<String, String> values = new TreeMap<>();
        columns.forEach((key, column) -> {
            String value = index < column.length ? column[index] : null;
            if (value != null) {
                values.put(key, value);
            }
        });
        return values;
    }

    /** Copies all but the label of one object. */
    void copy(int from, ObjectColumns target, int to) {
        System.arraycopy(bounds, 4 * from, target.bounds, 4 * to, 4);
        target.numbers[to] = numbers[from];
        String text = from < textIds.length ? textIds[from] : null;
        if (text != null) {
            target.setTextId(to, text);
        }
        Region region = region(from);
        if (region != null) {
            target.setRegion(to, region);
        }
        if (!attributes.isEmpty()) {
            attributesOf(from).forEach((key, value) -> target.setAttribute(to, key, value));
        }
    }

    /** The same objects, with each shape replaced by its bounds. */
    ObjectColumns withoutRegions() {
        ObjectColumns boxes = new ObjectColumns(0);
        boxes.labels = labels;
        boxes.bounds = bounds;
        boxes.numbers = numbers;
        boxes.textIds = textIds;
        boxes.attributes.putAll(attributes);
        return boxes;
    }
}
