package org.juxta.api.scene;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;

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
    private final Names sceneIds;
    private final SceneColumns scenes;
    private final Names labels = new Names(0);
    private final ObjectColumns objects;
    private final Layout layout = new Layout();
    private boolean[] labelUsed = {};
    /** A run is objects of one scene that were added in a row. Each has two entries: its scene, and its end. */
    private int[] runs = new int[16];

    private int runEntries;
    private int objectCount;

    public SceneBuilder() {
        this(0, 0);
    }

    /** A builder with room for so many scenes and objects. It grows if more come. */
    public SceneBuilder(int expectedScenes, int expectedObjects) {
        sceneIds = new Names(expectedScenes);
        scenes = new SceneColumns(sceneIds.list(), new SparseColumn<>(), new TreeMap<>());
        objects = new ObjectColumns(expectedObjects);
    }

    /** The number of the scene with this id, which is added if it is new. */
    public int scene(String id) {
        return sceneIds.number(id);
    }

    /** Sets the size of a scene's image. Both numbers are positive. */
    public void size(int scene, double width, double height) {
        scenes.sizes().set(scene, Frame.of(width, height));
    }

    public void descriptor(int scene, String key, String value) {
        SparseColumn.named(scenes.descriptors(), key).set(scene, value);
    }

    /** The number of a label in this builder. Labels that no object gets are left out of the collection. */
    public int label(String name) {
        int label = labels.number(name);
        if (label == labelUsed.length) {
            labelUsed = Arrays.copyOf(labelUsed, 2 * label + 1);
        }
        return label;
    }

    /** Adds an object without a shape, and returns its number in this builder. */
    public int add(int scene, int label, long id) {
        return add(scene, label, id, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    /** Adds an object, and returns its number in this builder. */
    public int add(int scene, int label, long id, Shape shape) {
        Box box = shape.bounds();
        int object = add(scene, label, id, box.minX(), box.minY(), box.maxX(), box.maxY());
        if (!(shape instanceof Box)) {
            objects.outlines.set(object, shape);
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
        }
        int object = objectCount++;
        extendRun(scene);
        labelUsed[label] = true;
        objects.labels[object] = label;
        objects.setNumber(object, id);
        objects.bounds.set(4 * object, minX);
        objects.bounds.set(4 * object + 1, minY);
        objects.bounds.set(4 * object + 2, maxX);
        objects.bounds.set(4 * object + 3, maxY);
        layout.include(minX, minY, maxX, maxY);
        return object;
    }

    private void extendRun(int scene) {
        if (runEntries == 0 || runs[runEntries - 2] != scene) {
            runs = runEntries < runs.length ? runs : Arrays.copyOf(runs, 2 * runEntries);
            runs[runEntries] = scene;
            runEntries += 2;
        }
        runs[runEntries - 1] = objectCount;
    }

    /** Gives an object an id that is not a number. */
    public void textId(int object, String id) {
        objects.textIds.set(object, id);
    }

    /** Raises the numeric ids of the objects added so far. A chunk learns late how many rows came before it. */
    public void shiftIds(long offset) {
        objects.firstNumber += offset;
    }

    public void attribute(int object, String key, String value) {
        SparseColumn.named(objects.attributes, key).set(object, value);
    }

    /** Adds a scene whose objects start at {@code first} in the columns, without those whose label maps to -1. */
    void addEdited(Scene given, ObjectColumns columns, int first, int[] labelMap, SceneEdit edit) {
        int scene = scene(given.id());
        edit.size(given).ifPresent(size -> scenes.sizes().set(scene, size));
        given.descriptors().forEach((key, value) -> descriptor(scene, key, value));
        for (int object = 0; object < given.size(); object++) {
            int label = labelMap[given.label(object)];
            if (label >= 0) {
                long id = columns.number(first + object);
                int added = given.hasShape(object)
                        ? add(scene, label, id, edit.shape(given, object))
                        : add(scene, label, id);
                objects.textIds.set(added, columns.textIds.get(first + object));
                given.attributes(object).forEach((key, value) -> attribute(added, key, value));
            }
        }
    }

    public SceneCollection build() {
        return merge(List.of(this));
    }

    /** The collection that one builder would hold had it been given the parts' contents in this order. */
    public static SceneCollection merge(List<SceneBuilder> parts) {
        checkSizes(parts);
        SceneBuilder whole = new SceneBuilder(
                parts.stream().mapToInt(part -> part.scenes.ids().size()).sum(),
                parts.stream().mapToInt(part -> part.objectCount).sum());
        List<int[]> sceneMaps = parts.stream().map(whole::takeScenes).toList();
        parts.stream().flatMap(SceneBuilder::usedLabels).distinct().sorted().forEachOrdered(whole::label);
        List<String> labels = List.copyOf(whole.labels.list());
        int[] starts = new int[whole.scenes.ids().size() + 1];
        for (int p = 0; p < parts.size(); p++) {
            parts.get(p).countObjects(sceneMaps.get(p), starts);
        }
        for (int scene = 1; scene < starts.length; scene++) {
            starts[scene] += starts[scene - 1];
        }
        int[] next = starts.clone();
        for (int p = 0; p < parts.size(); p++) {
            parts.get(p).copyObjects(sceneMaps.get(p), next, whole);
        }
        return new SceneCollection(whole.scenes, labels, starts, whole.objects, whole.layout, null, List.of());
    }

    private static void checkSizes(List<SceneBuilder> parts) {
        if (!InputLimit.OBJECTS.isPassedBy(
                parts.stream().mapToLong(part -> part.objectCount).sum())) {
            return;
        }
        Map<String, Long> sizes = new HashMap<>();
        for (SceneBuilder part : parts) {
            for (int run = 0, from = 0; run < part.runEntries; from = part.runs[run + 1], run += 2) {
                String id = part.scenes.ids().get(part.runs[run]);
                if (InputLimit.OBJECTS.isPassedBy(sizes.merge(id, (long) part.runs[run + 1] - from, Long::sum))) {
                    throw new InputException("image '" + id + "' is too crowded: " + InputLimit.OBJECTS.refusal());
                }
            }
        }
    }

    private int[] takeScenes(SceneBuilder part) {
        int[] sceneMap = new int[part.scenes.ids().size()];
        Arrays.setAll(sceneMap, scene -> scene(part.scenes.ids().get(scene)));
        part.scenes.sizes().scatter(scenes.sizes(), sceneMap);
        part.scenes
                .descriptors()
                .forEach((key, column) -> column.scatter(SparseColumn.named(scenes.descriptors(), key), sceneMap));
        layout.include(part.layout);
        return sceneMap;
    }

    private Stream<String> usedLabels() {
        return IntStream.range(0, labelUsed.length)
                .filter(label -> labelUsed[label])
                .mapToObj(labels.list()::get);
    }

    private void countObjects(int[] sceneMap, int[] starts) {
        for (int run = 0, from = 0; run < runEntries; from = runs[run + 1], run += 2) {
            starts[sceneMap[runs[run]] + 1] += runs[run + 1] - from;
        }
    }

    private void copyObjects(int[] sceneMap, int[] next, SceneBuilder whole) {
        int[] labelMap = labels.list().stream().mapToInt(whole::label).toArray();
        for (int run = 0, from = 0; run < runEntries; from = runs[run + 1], run += 2) {
            int scene = sceneMap[runs[run]];
            objects.copy(from, whole.objects, next[scene], runs[run + 1] - from, labelMap);
            next[scene] += runs[run + 1] - from;
        }
    }
}
