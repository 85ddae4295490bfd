package org.juxta.toolkit.descriptor;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * One descriptor of a collection as items, of which each scene has at most one. Each value is an item, except that
 * measurements are put in a few ranges. Immutable.
 */
public final class DescriptorColumn {
    /** What {@link #itemOf} gives for a scene without a value. */
    public static final int MISSING = -1;

    private static final Set<String> NO_VALUE = Set.of("", "na", "n/a", "#n/a", "nan", "null");

    private final String key;
    private final List<DescriptorItem> items;
    private final int[] itemOfScene;

    private DescriptorColumn(SceneCollection scenes, String key, Map<String, DescriptorItem> itemOfValue) {
        this.key = key;
        this.items = itemOfValue.values().stream().distinct().toList();
        Map<DescriptorItem, Integer> numbers = new HashMap<>();
        items.forEach(item -> numbers.put(item, numbers.size()));
        this.itemOfScene = scenes.scenes().stream()
                .mapToInt(scene -> value(scene, key)
                        .map(itemOfValue::get)
                        .map(numbers::get)
                        .orElse(MISSING))
                .toArray();
    }

    /**
     * The items of one descriptor.
     *
     * @throws InputException if the collection has no such descriptor
     */
    public static DescriptorColumn of(SceneCollection scenes, String key) {
        return of(scenes, DescriptorValues.of(scenes, key));
    }

    /** The items that the values of a whole collection give, for a part of it. */
    public static DescriptorColumn of(SceneCollection scenes, DescriptorValues values) {
        String key = values.key();
        Map<String, DescriptorItem> itemOfValue = new LinkedHashMap<>();
        // Units are names, even where they are written as numbers.
        if (!scenes.unitKey().equals(Optional.of(key))) {
            Bins.ranges(values).forEach((value, range) -> itemOfValue.put(value, new DescriptorItem(key, range, true)));
        }
        values.weights()
                .keySet()
                .forEach(value -> itemOfValue.putIfAbsent(value, new DescriptorItem(key, value, false)));
        return new DescriptorColumn(scenes, key, itemOfValue);
    }

    /** A scene's value, unless it has none or one such as {@code NA}. */
    public static Optional<String> value(Scene scene, String key) {
        return scene.descriptor(key)
                .filter(value -> !NO_VALUE.contains(value.strip().toLowerCase(Locale.ROOT)));
    }

    public String key() {
        return key;
    }

    /** Values in the order of their text, or ranges from low to high. */
    public List<DescriptorItem> items() {
        return items;
    }

    /** The place in {@link #items} of the item of the scene with this index, or {@link #MISSING}. */
    public int itemOf(int scene) {
        return itemOfScene[scene];
    }
}
