package org.juxta.api.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A value by scene or by object, or none. It takes no room until one is set. */
final class SparseColumn<T> {
    private final List<@Nullable T> values = new ArrayList<>();

    @Nullable
    T get(int index) {
        return index < values.size() ? values.get(index) : null;
    }

    /** Sets a value. Null changes nothing. */
    void set(int index, @Nullable T value) {
        if (value == null) {
            return;
        }
        if (index > values.size()) {
            values.addAll(Collections.nCopies(index - values.size(), null));
        }
        if (index == values.size()) {
            values.add(value);
        } else {
            values.set(index, value);
        }
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    void copy(int from, SparseColumn<T> target, int to, int count) {
        for (int i = 0; i < count && from + i < values.size(); i++) {
            target.set(to + i, values.get(from + i));
        }
    }

    /** Copies the value at each index to the place that {@code places} gives it. */
    void scatter(SparseColumn<T> target, int[] places) {
        for (int index = 0; index < values.size(); index++) {
            target.set(places[index], values.get(index));
        }
    }

    /** The column of a key, which is added if it is new. */
    static SparseColumn<String> named(Map<String, SparseColumn<String>> columns, String key) {
        return columns.computeIfAbsent(key, unused -> new SparseColumn<>());
    }

    /** The values at one index, sorted by key. */
    static Map<String, String> row(Map<String, SparseColumn<String>> columns, int index) {
        Map<String, String> row = new TreeMap<>();
        columns.forEach((key, column) -> {
            String value = column.get(index);
            if (value != null) {
                row.put(key, value);
            }
        });
        return row;
    }
}
