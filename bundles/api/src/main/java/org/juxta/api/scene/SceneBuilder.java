package org.juxta.api.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;

/**
 * Gathers scenes and objects in any order. Not thread-safe: a reader that works in parallel fills one builder per
 * chunk and calls {@link #merge} or {@link #include}. Scenes keep the order of their first mention, and objects their order in a scene.
 *
 * <pre>{@code
 * int scene = builder.scene("street.jpg");
 * builder.add(scene, builder.label("car"), 1, new Box(10, 20, 110, 70));
 * }</pre>
 */
public final class SceneBuilder {
    private static final int MOST_GROWTH = 8;

    private Names sceneIds = new Names(0);
    private SceneColumns scenes = SceneColumns.of(sceneIds);
    private ObjectColumns objects = new ObjectColumns(0);
    private Layout layout = new Layout();
    private Runs runs = new Runs();
    private final Names labels = new Names(0);
    private boolean[] labelUsed = {};
    private int objectCount;
    private long expectedObjects;

    public SceneBuilder() {
        this(0, 0);
    }

    /** A builder with room for so many scenes and objects. It grows if more come. */
    public SceneBuilder(int expectedScenes, int expectedObjects) {
        empty(expectedScenes, expectedObjects);
    }

    private void empty(int sceneRoom, int objectRoom) {
        sceneIds = new Names(sceneRoom);
        scenes = SceneColumns.of(sceneIds);
        objects = new ObjectColumns(objectRoom);
        layout = new Layout();
        runs = new Runs();
        Arrays.fill(labelUsed, false);
        objectCount = 0;
    }

    /** Says roughly how many objects there will be in all, so that the builder grows in few steps, and not too far. */
    public void expect(long objects) {
        expectedObjects = objects;
    }

    private void makeRoom(int more) {
        long needed = (long) objectCount + more;
        if (needed > objects.capacity()) {
            long wanted = expectedObjects >= needed ? expectedObjects : Math.max(needed, 2L * objects.capacity() + 16);
            objects.resize(Math.toIntExact(Math.min(wanted, MOST_GROWTH * needed + 16)));
        }
    }

    /** The number of the scene with this id, which is added if it is new. */
    public int scene(String id) {
        return sceneIds.number(id);
    }

    public int sceneCount() {
        return sceneIds.list().size();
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
        makeRoom(1);
        int object = objectCount++;
        runs.extend(scene, objectCount);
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

    void include(Synopsis whole) {
        for (String name : whole.labels) {
            int label = label(name);
            labelUsed[label] = true;
        }
        layout.include(whole.layout);
    }

    public SceneCollection build() {
        return merge(List.of(this));
    }

    /** The collection that one builder would hold had it been given the parts' contents in this order. */
    public static SceneCollection merge(List<SceneBuilder> parts) {
        SceneBuilder whole = new SceneBuilder(
                parts.stream().mapToInt(part -> part.scenes.ids().size()).sum(),
                parts.stream().mapToInt(part -> part.objectCount).sum());
        parts.forEach(whole::include);
        return whole.drain();
    }

    /** Adds a copy of all that another builder holds. */
    public void include(SceneBuilder part) {
        int[] sceneMap = part.scenes.ids().stream().mapToInt(this::scene).toArray();
        part.scenes.sizes().scatter(scenes.sizes(), sceneMap);
        part.scenes
                .descriptors()
                .forEach((key, column) -> column.scatter(SparseColumn.named(scenes.descriptors(), key), sceneMap));
        int[] labelMap = part.labels.list().stream().mapToInt(this::label).toArray();
        for (int label = 0; label < labelMap.length; label++) {
            labelUsed[labelMap[label]] |= part.labelUsed[label];
        }
        makeRoom(part.objectCount);
        part.objects.copy(0, objects, objectCount, part.objectCount);
        objects.relabel(objectCount, objectCount + part.objectCount, labelMap);
        runs.include(part.runs, sceneMap, objectCount);
        layout.include(part.layout);
        objectCount += part.objectCount;
    }

    /** The same as {@link #build}, but without a copy, so it leaves this builder without scenes. */
    public SceneCollection drain() {
        List<String> names = labels.list();
        List<String> used = IntStream.range(0, names.size())
                .filter(label -> labelUsed[label])
                .mapToObj(names::get)
                .sorted()
                .toList();
        int[] starts = runs.starts(scenes.ids().size());
        for (int scene = 0; scene < starts.length - 1; scene++) {
            if (InputLimit.OBJECTS.isPassedBy(starts[scene + 1] - starts[scene])) {
                throw new InputException(
                        "image '" + scenes.ids().get(scene) + "' is too crowded: " + InputLimit.OBJECTS.refusal());
            }
        }
        objects.relabel(
                0,
                objectCount,
                names.stream()
                        .mapToInt(name -> Collections.binarySearch(used, name))
                        .toArray());
        SceneCollection collection =
                new SceneCollection(scenes, used, starts, runs.grouped(objects, starts), layout, null, List.of());
        empty(0, 0);
        return collection;
    }
}
