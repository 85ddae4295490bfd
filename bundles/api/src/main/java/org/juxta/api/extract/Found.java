package org.juxta.api.extract;

import java.util.Map;
import org.juxta.api.scene.Shape;

/** An object in an image. Its id will be its place among the image's objects, from 1. */
public record Found(String label, Shape shape, Map<String, String> attributes) {
    public Found {
        attributes = Map.copyOf(attributes);
    }

    public Found(String label, Shape shape) {
        this(label, shape, Map.of());
    }
}
