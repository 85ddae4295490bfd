package org.juxta.api.relation;

import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;
import org.osgi.annotation.versioning.ConsumerType;

/** A relation model with its parameters set. It is called from many threads at once. */
@ConsumerType
@FunctionalInterface
public interface Relator {
    /** The code of the relation in "a is … b". Swapping the shapes must give its converse. */
    int relate(Shape a, Shape b, Frame frame);

    /** The same for two objects of a scene. Neighbours, and the pairs of crowded scenes, are related by this. */
    default int relateObjects(Scene scene, int a, int b) {
        return relate(scene.shape(a), scene.shape(b), scene.frame());
    }

    /**
     * Relates all pairs of a scene, row by row: (0,1), (0,2) … (1,2) … Override it where a whole scene can be done
     * faster than its pairs.
     */
    default void relateAll(Scene scene, short[] codes) {
        Frame frame = scene.frame();
        Shape[] shapes = new Shape[scene.size()];
        for (int object = 0; object < shapes.length; object++) {
            shapes[object] = scene.shape(object);
        }
        int at = 0;
        for (int a = 0; a < shapes.length; a++) {
            for (int b = a + 1; b < shapes.length; b++) {
                codes[at++] = (short) relate(shapes[a], shapes[b], frame);
            }
        }
    }

    /** How many rough views of a scene, such as bounding circles, progressive refinement can look at first. */
    default int roughStages() {
        return 0;
    }

    /** What a rough view tells about a scene of two objects or more. Stage 0 is the roughest. */
    default Estimates estimate(Scene scene, int stage) {
        return Estimates.exact(this, scene);
    }
}
