package org.juxta.api.scene;

import java.util.Optional;

/** Changes to the scenes of a collection, for {@link SceneCollection#edited}. By default there are none. */
public interface SceneEdit {
    default Optional<Frame> size(Scene scene) {
        return scene.imageSize();
    }

    /** What a label becomes. Without one, its objects are left out. */
    default Optional<String> label(String label) {
        return Optional.of(label);
    }

    /** The shape of an object that has one. */
    default Shape shape(Scene scene, int object) {
        return scene.shape(object);
    }
}
