package org.juxta.api.scene;

import java.util.Map;
import java.util.Optional;

/** A view of one image in a collection. Its objects are numbered from 0 to {@code size() - 1}. */
public final class Scene {
    private final SceneCollection collection;
    private final ObjectColumns objects;
    private final int index;
    private final int first;
    private final int size;

    Scene(SceneCollection collection, int index) {
        this.collection = collection;
        this.objects = collection.objects;
        this.index = index;
        this.first = collection.starts[index];
        this.size = collection.starts[index + 1] - first;
    }

    /** The scene's place in its collection. */
    public int index() {
        return index;
    }

    public String id() {
        return collection.columns.ids().get(index);
    }

    /** The image, if its size is known. */
    public Optional<Frame> imageSize() {
        return Optional.ofNullable(collection.columns.sizes().get(index));
    }

    /** The image if its size is known, else the extent of the collection. */
    public Frame frame() {
        Frame known = collection.columns.sizes().get(index);
        return known != null ? known : collection.extent();
    }

    public Map<String, String> descriptors() {
        return SparseColumn.row(collection.columns.descriptors(), index);
    }

    public Optional<String> descriptor(String key) {
        SparseColumn<String> column = collection.columns.descriptors().get(key);
        return Optional.ofNullable(column != null ? column.get(index) : null);
    }

    /** The patient or video that the scene came from. Where no unit was chosen, each scene is its own. */
    public String unit() {
        return collection.unitKey().flatMap(this::descriptor).orElseGet(this::id);
    }

    /** The number of objects. */
    public int size() {
        return size;
    }

    /** The object's id in its source file. */
    public String objectId(int object) {
        return objects.id(first + object);
    }

    /** The label's place in {@link SceneCollection#labels}. */
    public int label(int object) {
        return objects.labels[first + object];
    }

    public String labelName(int object) {
        return collection.labels().get(label(object));
    }

    public Map<String, String> attributes(int object) {
        return SparseColumn.row(objects.attributes, first + object);
    }

    public boolean hasShape(int object) {
        return !Double.isNaN(objects.bounds.get(4 * (first + object)));
    }

    /** The shape of an object that has one. */
    public Shape shape(int object) {
        Shape outline = objects.outlines.get(first + object);
        return outline != null ? outline : bounds(object);
    }

    public Box bounds(int object) {
        Coordinates bounds = objects.bounds;
        int at = 4 * (first + object);
        return new Box(bounds.get(at), bounds.get(at + 1), bounds.get(at + 2), bounds.get(at + 3));
    }

    /** The x of the shape's centroid, without making the shape. */
    public double centreX(int object) {
        Shape outline = objects.outlines.get(first + object);
        return outline != null ? outline.centreX() : middle(4 * (first + object));
    }

    /** The y of the shape's centroid, without making the shape. */
    public double centreY(int object) {
        Shape outline = objects.outlines.get(first + object);
        return outline != null ? outline.centreY() : middle(4 * (first + object) + 1);
    }

    private double middle(int low) {
        return Box.middle(objects.bounds.get(low), objects.bounds.get(low + 2));
    }

    @Override
    public String toString() {
        return id() + " with " + size + " objects";
    }
}
