package org.juxta.rules.placement;

import java.util.function.IntConsumer;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;

/** Checks several conclusions about the anchors of a scene at once. Not thread-safe. */
public interface Counter {
    int conclusions();

    /**
     * Reports each conclusion, by its number, once for each anchor that satisfies it.
     *
     * @param cast the shapes of each {@linkplain Setting#roles role}, the anchors first
     */
    void count(Shape[][] cast, Frame frame, IntConsumer satisfied);
}
