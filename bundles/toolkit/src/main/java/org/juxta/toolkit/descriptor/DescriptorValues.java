package org.juxta.toolkit.descriptor;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * The values of one descriptor in a collection.
 *
 * @param weights each unit weighs the same, and shares that out among its scenes that have a value
 * @param units how many have a value
 */
public record DescriptorValues(String key, SortedMap<String, Long> weights, int units) implements Serializable {
    /** What one unit weighs. It is a whole number, so that sums do not depend on their order. */
    private static final long UNIT_WEIGHT = 720_720_000;

    /**
     * Those of a collection.
     *
     * @throws InputException if it has no such descriptor
     */
    public static DescriptorValues of(SceneCollection scenes, String key) {
        if (!scenes.descriptorKeys().contains(key)) {
            throw InputException.unknown("descriptor", key, scenes.descriptorKeys());
        }
        Map<String, Map<String, Integer>> valuesByUnit = new HashMap<>();
        for (Scene scene : scenes.scenes()) {
            DescriptorColumn.value(scene, key)
                    .ifPresent(value -> valuesByUnit
                            .computeIfAbsent(scene.unit(), unit -> new HashMap<>())
                            .merge(value, 1, Integer::sum));
        }
        SortedMap<String, Long> weights = new TreeMap<>();
        for (Map<String, Integer> unit : valuesByUnit.values()) {
            long valued = unit.values().stream().mapToLong(Integer::longValue).sum();
            unit.forEach((value, times) -> weights.merge(value, UNIT_WEIGHT * times / valued, Long::sum));
        }
        return new DescriptorValues(key, weights, valuesByUnit.size());
    }

    /** Those of a whole, whose parts share no unit. */
    public static DescriptorValues sum(List<DescriptorValues> parts) {
        SortedMap<String, Long> weights = new TreeMap<>();
        parts.forEach(part -> part.weights.forEach((value, weight) -> weights.merge(value, weight, Long::sum)));
        return new DescriptorValues(
                parts.get(0).key,
                weights,
                parts.stream().mapToInt(DescriptorValues::units).sum());
    }
}
