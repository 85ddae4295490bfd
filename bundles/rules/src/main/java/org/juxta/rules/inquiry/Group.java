package org.juxta.rules.inquiry;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** The objects of one label in one scene, in an order that the rows of the input do not decide. */
public final class Group {
    private final Frame frame;
    private final int unit;
    private final int label;
    private final Scene scene;
    private final int[] objects;
    /** Made when they are first needed, and kept, since every setting of the label reads them. */
    private volatile Shape @Nullable [] shapes;

    Group(Scene scene, Frame frame, int unit, int[] objects) {
        this.frame = frame;
        this.unit = unit;
        this.label = scene.label(objects[0]);
        this.scene = scene;
        this.objects = objects;
    }

    private Shape[] own() {
        Shape[] known = shapes;
        if (known != null) {
            return known;
        }
        int[] sorted = objects.length == 1
                ? objects
                : IntStream.of(objects)
                        .boxed()
                        .sorted(byPlace(scene))
                        .mapToInt(Integer::intValue)
                        .toArray();
        Shape[] made = new Shape[sorted.length];
        Arrays.setAll(made, member -> scene.shape(sorted[member]));
        shapes = made;
        return made;
    }

    private static Comparator<Integer> byPlace(Scene scene) {
        return Comparator.<Integer>comparingDouble(scene::centreX)
                .thenComparingDouble(scene::centreY)
                .thenComparingDouble(object -> scene.bounds(object).width())
                .thenComparingDouble(object -> scene.bounds(object).height())
                .thenComparingDouble(object -> scene.shape(object).area());
    }

    public int unit() {
        return unit;
    }

    public int label() {
        return label;
    }

    public int size() {
        return objects.length;
    }

    public Frame frame() {
        return frame;
    }

    /** One shape, scaled from its own image to another. */
    public Shape shape(int member, Frame image) {
        return own()[member].moved(frame, image);
    }

    /** All shapes, scaled likewise. The array may be shared, and must not be changed. */
    public Shape[] shapes(Frame image) {
        if (frame.equals(image)) {
            return own();
        }
        Shape[] moved = new Shape[objects.length];
        Arrays.setAll(moved, member -> shape(member, image));
        return moved;
    }
}
