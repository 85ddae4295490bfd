package org.juxta.api.scene;

import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/** One scene per image, stored in columns. Immutable, and equal only to itself. Made by a {@link SceneBuilder}. */
public final class SceneCollection {
    final SceneColumns columns;
    final int[] starts;
    final ObjectColumns objects;
    private final List<String> labels;
    final Layout layout;
    private final @Nullable String unitKey;
    private final List<Set<String>> origins;

    SceneCollection(
            SceneColumns columns,
            List<String> labels,
            int[] starts,
            ObjectColumns objects,
            Layout layout,
            @Nullable String unitKey,
            List<Set<String>> origins) {
        this.columns = columns;
        this.labels = labels;
        this.starts = starts;
        this.objects = objects;
        this.layout = layout;
        this.unitKey = unitKey;
        this.origins = origins;
    }

    public int sceneCount() {
        return starts.length - 1;
    }

    public int objectCount() {
        return starts[sceneCount()];
    }

    /** A view of one scene, which is cheap to make. */
    public Scene scene(int index) {
        return new Scene(this, Objects.checkIndex(index, sceneCount()));
    }

    public List<Scene> scenes() {
        return new AbstractList<>() {
            @Override
            public Scene get(int index) {
                return scene(index);
            }

            @Override
            public int size() {
                return sceneCount();
            }
        };
    }

    /** The labels that objects have, sorted. A label's number is its place here. */
    public List<String> labels() {
        return labels;
    }

    /** The bounds of all objects. It stands in for an image whose size is unknown. */
    public Frame extent() {
        return layout.extent();
    }

    /** Whether every object has a shape. The items of a transaction file have none. */
    public boolean hasShapes() {
        return layout.placed();
    }

    /** Whether any object is more than a point. */
    public boolean hasExtendedShapes() {
        return layout.extended();
    }

    /** The keys of the descriptors that any scene has, sorted. */
    public Set<String> descriptorKeys() {
        return Collections.unmodifiableSet(columns.descriptors().keySet());
    }

    /** The keys of the attributes that any object has, sorted. */
    public Set<String> attributeKeys() {
        return new TreeSet<>(objects.attributes.keySet());
    }

    /** The descriptor that names the patient or video that a scene came from, if one was chosen. */
    public Optional<String> unitKey() {
        return Optional.ofNullable(unitKey);
    }

    /**
     * Whether the objects of two labels, or of one, were cut from the same pixels. The extractor has then decided
     * whether they touch or nest, and that is no finding.
     */
    public boolean areKin(int label, int other) {
        return !origins.isEmpty() && !Collections.disjoint(origins.get(label), origins.get(other));
    }

    /** This collection with the labels that share an origin declared {@linkplain #areKin kin}. */
    public SceneCollection withOrigins(Function<String, Set<String>> originsOfLabel) {
        List<Set<String>> byLabel =
                labels.stream().map(originsOfLabel).map(Set::copyOf).toList();
        return new SceneCollection(columns, labels, starts, objects, layout, unitKey, byLabel);
    }

    /** A copy with other sizes, labels or shapes. A label is {@linkplain #areKin kin} to all that its sources were. */
    public SceneCollection edited(SceneEdit edit) {
        SceneBuilder builder = new SceneBuilder(sceneCount(), objectCount());
        int[] labelMap = new int[labels.size()];
        Map<String, Set<String>> merged = new HashMap<>();
        for (int label = 0; label < labelMap.length; label++) {
            Optional<String> name = edit.label(labels.get(label));
            labelMap[label] = name.map(builder::label).orElse(-1);
            if (name.isPresent() && !origins.isEmpty()) {
                merged.computeIfAbsent(name.get(), unused -> new HashSet<>()).addAll(origins.get(label));
            }
        }
        scenes().forEach(scene -> builder.addEdited(scene, objects, starts[scene.index()], labelMap, edit));
        SceneCollection copy = builder.build();
        List<Set<String>> kin = origins.isEmpty()
                ? origins
                : copy.labels.stream()
                        .map(label -> merged.getOrDefault(label, Set.of()))
                        .toList();
        return new SceneCollection(copy.columns, copy.labels, copy.starts, copy.objects, copy.layout, unitKey, kin);
    }

    /** This collection with each shape replaced by its bounds. */
    public SceneCollection withBoxes() {
        return objects.outlines.isEmpty()
                ? this
                : with(columns, new ObjectColumns(objects, new SparseColumn<>(), objects.attributes));
    }

    /** This collection with a descriptor added or replaced. The values go by scene, with null where there is none. */
    public SceneCollection withDescriptor(String key, @Nullable String[] values) {
        SparseColumn<String> column = new SparseColumn<>();
        for (int scene = 0; scene < values.length; scene++) {
            column.set(scene, values[scene]);
        }
        Map<String, SparseColumn<String>> changed = new TreeMap<>(columns.descriptors());
        changed.put(key, column);
        return with(columns.withDescriptors(changed), objects);
    }

    /**
     * This collection with each attribute that is constant within every scene turned into a descriptor. A scene without
     * objects keeps the value that it has. An attribute that varies is no descriptor of any scene.
     */
    public SceneCollection withConstantsAsDescriptors() {
        Map<String, SparseColumn<String>> descriptors = new TreeMap<>(columns.descriptors());
        Map<String, SparseColumn<String>> varying = new TreeMap<>();
        objects.attributes.forEach((key, byObject) -> {
            SparseColumn<String> before = descriptors.remove(key);
            SparseColumn<String> byScene = constants(byObject, before != null ? before : new SparseColumn<>());
            if (byScene == null) {
                varying.put(key, byObject);
            } else {
                descriptors.put(key, byScene);
            }
        });
        return with(columns.withDescriptors(descriptors), new ObjectColumns(objects, objects.outlines, varying));
    }

    private @Nullable SparseColumn<String> constants(SparseColumn<String> byObject, SparseColumn<String> before) {
        SparseColumn<String> byScene = new SparseColumn<>();
        for (int scene = 0; scene < sceneCount(); scene++) {
            String value = starts[scene] < starts[scene + 1] ? byObject.get(starts[scene]) : before.get(scene);
            for (int object = starts[scene] + 1; object < starts[scene + 1]; object++) {
                if (!Objects.equals(value, byObject.get(object))) {
                    return null;
                }
            }
            byScene.set(scene, value);
        }
        return byScene;
    }

    private SceneCollection with(SceneColumns changedScenes, ObjectColumns changedObjects) {
        return new SceneCollection(changedScenes, labels, starts, changedObjects, layout, unitKey, origins);
    }

    /**
     * This collection with its scenes grouped into units by a descriptor.
     *
     * @throws InputException if a scene lacks that descriptor
     */
    public SceneCollection withUnit(String key) {
        if (!descriptorKeys().contains(key)) {
            throw InputException.unknown("descriptor", key, descriptorKeys());
        }
        for (Scene scene : scenes()) {
            if (scene.descriptor(key).isEmpty()) {
                throw new InputException("image '" + scene.id() + "' has no " + key + ", so it belongs to no unit");
            }
        }
        return new SceneCollection(columns, labels, starts, objects, layout, key, origins);
    }

    @Override
    public String toString() {
        return sceneCount() + " scenes with " + objectCount() + " objects of " + labels.size() + " labels";
    }
}
