package org.juxta.api.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Gathers scenes and objects in any order. Not thread-safe: a reader that works in parallel fills one builder per
 * chunk and calls {@link #merge}. Scenes keep the order of their first mention, and objects their order in a scene.
 *
 * <pre>{@code
 * int scene = builder.scene("street.jpg");
 * builder.add(scene, builder.label("car"), 1, new Box(10, 20, 110, 70));
 * }</pre>
 */
public final class SceneBuilder {
    private final Map<String, Integer> sceneNumbers = new HashMap<>();
    private final List<String> sceneIds = new ArrayList<>();
    private final List<@Nullable Frame> sizes = new ArrayList<>();
    private final Map<String, Map<Integer, String>> descriptors = new TreeMap<>();
    private final Map<String, Integer> labelNumbers = new HashMap<>();
    private final List<String> labels = new ArrayList<>();
    private final ObjectColumns objects = new ObjectColumns(0);
    private int[] sceneOf = {};
    private int objectCount;

    /** The number of the scene with this id, which is added if it is new. */
    public int scene(String id) {
        return sceneNumbers.computeIfAbsent(id, key -> {
            sceneIds.add(key);
            sizes.add(null);
            return sceneIds.size() - 1;
        });
    }

    /** Sets the size of a scene's image. Both numbers are positive. */
    public void size(int scene, double width, double height) {
        sizes.set(scene, Frame.of(width, height));
    }

    public void descriptor(int scene, String key, String value) {
        descriptors.computeIfAbsent(key, unused -> new HashMap<>()).put(scene, value);
    }

    /** The number of a label in this builder. Labels that no object gets are left out of the collection. */
    public int label(String name) {
        return labelNumbers.computeIfAbsent(name, key -> {
            labels.add(key);
            return labels.size() - 1;
        });
    }

    /** Adds an object without a shape, and returns its number in this builder. */
    public int add(int scene, int label, long id) {
        return add(scene, label, id, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    /** Adds an object, and returns its number in this builder. */
    public int add(int scene, int label, long id, Shape shape) {
        Box box = shape.bounds();
        int object = add(scene, label, id, box.minX(), box.minY(), box.maxX(), box.maxY());
        if (shape instanceof Region region) {
            objects.setRegion(object, region);
        }
        return object;
    }

    /** Adds a box with finite, sorted corners, and returns its number in this builder. */
    public int add(int scene, int label, long id, double minX, double minY, double maxX, double maxY) {
        if (minX > maxX || minY > maxY) {
            throw new IllegalArgumentException("the corners of " + new Box(minX, minY, maxX, maxY) + " are not sorted");
        }
        if (objectCount == objects.capacity()) {
            objects.grow();
            sceneOf = Arrays.copyOf(sceneOf, objects.capacity());
        }
        int object = objectCount++;
        sceneOf[object] = scene;
        objects.labels[object] = label;
        objects.numbers[object] = id;
        objects.bounds[4 * object] = minX;
        objects.bounds[4 * object + 1] = minY;
        objects.bounds[4 * object + 2] = maxX;
        objects.bounds[4 * object + 3] = maxY;
        return object;
    }

    /** Gives an object an id that is not a number. */
    public void textId(int object, String id) {
        objects.setTextId(object, id);
    }

    public void attribute(int object, String key, String value) {
        objects.setAttribute(object, key, value);
    }

    public SceneCollection build() {
        return merge(List.of(this));
    }

    /** The collection that one builder would hold had it been given the parts' contents in this order. */
    public static SceneCollection merge(List<SceneBuilder> parts) {
        SceneBuilder whole = new SceneBuilder();
        List<int[]> sceneMaps = parts.stream().map(whole::takeScenes).toList();
        Set<String> used = new TreeSet<>();
        int[] starts = new int[whole.sceneIds.size() + 1];
        for (int p = 0; p < parts.size(); p++) {
            parts.get(p).count(sceneMaps.get(p), starts, used);
        }
        Arrays.parallelPrefix(starts, Math::addExact);
        used.forEach(whole::label);
        ObjectColumns columns = new ObjectColumns(starts[starts.length - 1]);
        int[] next = starts.clone();
        for (int p = 0; p < parts.size(); p++) {
            parts.get(p).copyObjects(sceneMaps.get(p), whole.labelNumbers, next, columns);
        }
        return SceneCollection.of(
                whole.sceneIds, whole.sizes, whole.descriptorColumns(), whole.labels, starts, columns);
    }

    private int[] takeScenes(SceneBuilder part) {
        int[] sceneMap = part.sceneIds.stream().mapToInt(this::scene).toArray();
        for (int scene = 0; scene < sceneMap.length; scene++) {
            if (part.sizes.get(scene) != null) {
                sizes.set(sceneMap[scene], part.sizes.get(scene));
            }
        }
        part.descriptors.forEach(
                (key, values) -> values.forEach((scene, value) -> descriptor(sceneMap[scene], key, value)));
        return sceneMap;
    }

    private void count(int[] sceneMap, int[] starts, Set<String> usedLabels) {
        boolean[] seen = new boolean[labels.size()];
        for (int object = 0; object < objectCount; object++) {
            starts[sceneMap[sceneOf[object]] + 1]++;
            int label = objects.labels[object];
            if (!seen[label]) {
                seen[label] = true;
                usedLabels.add(labels.get(label));
            }
        }
    }

    private void copyObjects(int[] sceneMap, Map<String, Integer> wholeLabels, int[] next, ObjectColumns target) {
        int[] labelMap = labels.stream()
                .mapToInt(label -> wholeLabels.getOrDefault(label, -1))
                .toArray();
        for (int object = 0; object < objectCount; object++) {
            int to = next[sceneMap[sceneOf[object]]]++;
            target.labels[to] = labelMap[objects.labels[object]];
            objects.copy(object, target, to);
        }
    }

    private Map<String, @Nullable String[]> descriptorColumns() {
        Map<String, @Nullable String[]> columns = new TreeMap<>();
        descriptors.forEach((key, values) -> {
            @Nullable String[] column = new @Nullable String[sceneIds.size()];
            values.forEach((scene, value) -> column[scene] = value);
            columns.put(key, column);
        });
        return columns;
    }
}
