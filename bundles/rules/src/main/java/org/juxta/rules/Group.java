package org.juxta.rules;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** The objects of one label in one scene, in an order that the rows of the input do not decide. */
final class Group {
    private final Scene scene;
    private final int unit;
    private final int label;
    private final int[] objects;

    Group(Scene scene, int unit, int[] objects) {
        this.scene = scene;
        this.unit = unit;
        this.label = scene.label(objects[0]);
        this.objects = objects.length == 1
                ? objects
                : IntStream.of(objects)
                        .boxed()
                        .sorted(byPlace(scene))
                        .mapToInt(Integer::intValue)
                        .toArray();
    }

    private static Comparator<Integer> byPlace(Scene scene) {
        return Comparator.<Integer>comparingDouble(scene::centreX)
                .thenComparingDouble(scene::centreY)
                .thenComparingDouble(object -> scene.bounds(object).width())
                .thenComparingDouble(object -> scene.bounds(object).height())
                .thenComparingDouble(object -> scene.shape(object).area());
    }

    int unit() {
        return unit;
    }

    int label() {
        return label;
    }

    int size() {
        return objects.length;
    }

    Frame frame() {
        return scene.frame();
    }

    /** One shape, scaled from its own image to another. */
    Shape shape(int member, Frame image) {
        return scene.shape(objects[member]).moved(frame(), image);
    }

    Shape[] shapes(Frame image) {
        Frame own = frame();
        boolean moves = !own.equals(image);
        Shape[] shapes = new Shape[objects.length];
        for (int member = 0; member < shapes.length; member++) {
            Shape shape = scene.shape(objects[member]);
            shapes[member] = moves ? shape.moved(own, image) : shape;
        }
        return shapes;
    }
}
