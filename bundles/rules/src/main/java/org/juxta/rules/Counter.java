package org.juxta.rules;

import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;

/** Checks several conclusions about the anchors of a scene at once. Not thread-safe. */
interface Counter {
    int conclusions();

    /**
     * Adds to each conclusion's count the anchors that satisfy it.
     *
     * @param cast the shapes of each {@linkplain Setting#roles role}, the anchors first
     */
    void count(Shape[][] cast, Frame frame, int[] counts);
}
