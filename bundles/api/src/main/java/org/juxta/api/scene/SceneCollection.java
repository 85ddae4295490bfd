package org.juxta.api.scene;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/** One scene per image, stored in columns. Immutable, and equal only to itself. Made by a {@link SceneBuilder}. */
public final class SceneCollection {
    final List<String> ids;
    final List<@Nullable Frame> sizes;
    final Map<String, @Nullable String[]> descriptors;
    final int[] starts;
    final ObjectColumns objects;
    private final List<String> labels;
    private final Layout layout;
    private final @Nullable String unitKey;

    private SceneCollection(
            List<String> ids,
            List<@Nullable Frame> sizes,
            Map<String, @Nullable String[]> descriptors,
            List<String> labels,
            int[] starts,
            ObjectColumns objects,
            Layout layout,
            @Nullable String unitKey) {
        this.ids = ids;
        this.sizes = sizes;
        this.descriptors = descriptors;
        this.labels = List.copyOf(labels);
        this.starts = starts;
        this.objects = objects;
        this.layout = layout;
        this.unitKey = unitKey;
    }

    static SceneCollection of(
            List<String> ids,
            List<@Nullable Frame> sizes,
            Map<String, @Nullable String[]> descriptors,
            List<String> labels,
            int[] starts,
            ObjectColumns objects) {
        return new SceneCollection(ids, sizes, descriptors, labels, starts, objects, Layout.of(objects.bounds), null);
    }

    public int sceneCount() {
        return ids.size();
    }

    public int objectCount() {
        return starts[ids.size()];
    }

    /** A view of one scene, which is cheap to make. */
    public Scene scene(int index) {
        return new Scene(this, Objects.checkIndex(index, ids.size()));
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
        return Collections.unmodifiableSet(descriptors.keySet());
    }

    /** The descriptor that names the patient or video that a scene came from, if one was chosen. */
    public Optional<String> unitKey() {
        return Optional.ofNullable(unitKey);
    }

    /** This collection with each shape replaced by its bounds. */
    public SceneCollection withBoxes() {
        return objects.regions.length == 0
                ? this
                : new SceneCollection(
                        ids, sizes, descriptors, labels, starts, objects.withoutRegions(), layout, unitKey);
    }

    /** This collection with a descriptor added or replaced. The values go by scene, with null where there is none. */
    public SceneCollection withDescriptor(String key, @Nullable String[] values) {
        Map<String, @Nullable String[]> changed = new TreeMap<>(descriptors);
        changed.put(key, values.clone());
        return new SceneCollection(ids, sizes, changed, labels, starts, objects, layout, unitKey);
    }

    /**
     * This collection with its scenes grouped into units by a descriptor.
     *
     * @throws InputException if a scene lacks that descriptor
     */
    public SceneCollection withUnit(String key) {
        if (!descriptors.containsKey(key)) {
            throw InputException.unknown("descriptor", key, descriptors.keySet());
        }
        for (Scene scene : scenes()) {
            if (scene.descriptor(key).isEmpty()) {
                throw new InputException("image '" + scene.id() + "' has no " + key + ", so it belongs to no unit");
            }
        }
        return new SceneCollection(ids, sizes, descriptors, labels, starts, objects, layout, key);
    }

    @Override
    public String toString() {
        return sceneCount() + " scenes with " + objectCount() + " objects of " + labels.size() + " labels";
    }
}
