package org.juxta.api.query;

import java.util.List;

/**
 * Some objects of one scene. They go by their places, since two objects of an image may share an id.
 *
 * @param scene the scene's place in its collection
 * @param objects their places in the scene
 */
public record Match(int scene, List<Integer> objects) {
    public Match {
        objects = List.copyOf(objects);
    }
}
