package org.juxta.api.extract;

import java.util.List;
import java.util.Map;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;

/** An object in an image. Its id will be its place among the image's objects, from 1. */
public record Found(String label, Shape shape, Map<String, String> attributes) {
    public Found {
        attributes = Map.copyOf(attributes);
    }

    public Found(String label, Shape shape) {
        this(label, shape, Map.of());
    }

    /** Adds the objects of one image to its scene, and gives them their ids. */
    public static void addAll(List<Found> objects, SceneBuilder builder, int scene) {
        for (int i = 0; i < objects.size(); i++) {
            Found found = objects.get(i);
            int object = builder.add(scene, builder.label(found.label()), i + 1L, found.shape());
            found.attributes().forEach((key, value) -> builder.attribute(object, key, value));
        }
    }
}
