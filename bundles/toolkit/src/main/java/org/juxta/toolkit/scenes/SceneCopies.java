package org.juxta.toolkit.scenes;

import java.util.HashMap;
import java.util.Map;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

/** Copies scenes into new collections. */
public final class SceneCopies {
    private SceneCopies() {}

    /**
     * All scenes of several collections, each with its collection's name as a descriptor. An image's id that another
     * collection has too gets the name in front.
     *
     * @throws InputException if a collection already has that descriptor
     */
    public static SceneCollection sideBySide(String key, Map<String, SceneCollection> sets) {
        Map<String, Integer> uses = new HashMap<>();
        sets.values().forEach(set -> set.scenes().forEach(scene -> uses.merge(scene.id(), 1, Integer::sum)));
        SceneBuilder builder = new SceneBuilder();
        sets.forEach((name, set) -> {
            if (set.descriptorKeys().contains(key)) {
                throw new InputException(name + " already has a descriptor named '" + key + "'");
            }
            for (Scene scene : set.scenes()) {
                int copy = open(
                        scene, uses.getOrDefault(scene.id(), 0) > 1 ? name + "/" + scene.id() : scene.id(), builder);
                builder.descriptor(copy, key, name);
                for (int object = 0; object < scene.size(); object++) {
                    add(scene, object, copy, builder);
                }
            }
        });
        return builder.build();
    }

    /** Adds a scene without its objects, and returns its number. */
    static int open(Scene scene, String id, SceneBuilder builder) {
        int copy = builder.scene(id);
        scene.imageSize().ifPresent(size -> builder.size(copy, size.width(), size.height()));
        scene.descriptors().forEach((key, value) -> builder.descriptor(copy, key, value));
        return copy;
    }

    static void add(Scene scene, int object, int copy, SceneBuilder builder) {
        int label = builder.label(scene.labelName(object));
        int added =
                scene.hasShape(object) ? builder.add(copy, label, 0, scene.shape(object)) : builder.add(copy, label, 0);
        builder.textId(added, scene.objectId(object));
        scene.attributes(object).forEach((key, value) -> builder.attribute(added, key, value));
    }
}
