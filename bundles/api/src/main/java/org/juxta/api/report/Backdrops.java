package org.juxta.api.report;

import java.util.Optional;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** Finds the image that a scene is drawn on. */
@ConsumerType
@FunctionalInterface
public interface Backdrops {
    /** Leaves every scene on a blank frame. */
    Backdrops NONE = scene -> Optional.empty();

    /** An image, and the set that says how it is rendered. */
    record Backdrop(ImageSet set, ImageEntry entry) {}

    Optional<Backdrop> of(Scene scene);
}
