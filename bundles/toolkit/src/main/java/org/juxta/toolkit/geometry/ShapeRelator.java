package org.juxta.toolkit.geometry;

import org.jspecify.annotations.Nullable;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** A relator with plain arithmetic for two boxes, and prepared outlines for all other pairs. */
public abstract class ShapeRelator implements Relator {
    private static final int CACHED_OUTLINES = 4096;

    /** A shape has one slot, and evicts what is there. A race between threads only prepares a shape twice. */
    private final @Nullable Outline[] recent = new @Nullable Outline[CACHED_OUTLINES];

    /** The code of the relation in "a is … b". */
    protected abstract int ofBoxes(Box a, Box b, Frame frame);

    /** The code of the relation in "a is … b", where at least one is no box. */
    protected abstract int ofOutlines(Outline a, Outline b, Frame frame);

    @Override
    public final int relate(Shape a, Shape b, Frame frame) {
        return a instanceof Box boxA && b instanceof Box boxB
                ? ofBoxes(boxA, boxB, frame)
                : ofOutlines(outline(a), outline(b), frame);
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        Frame frame = scene.frame();
        Outline[] outlines = new Outline[scene.size()];
        for (int object = 0; object < outlines.length; object++) {
            outlines[object] = new Outline(scene.shape(object));
        }
        int at = 0;
        for (int a = 0; a < outlines.length; a++) {
            for (int b = a + 1; b < outlines.length; b++) {
                int code = outlines[a].shape() instanceof Box boxA && outlines[b].shape() instanceof Box boxB
                        ? ofBoxes(boxA, boxB, frame)
                        : ofOutlines(outlines[a], outlines[b], frame);
                codes[at++] = (short) code;
            }
        }
    }

    private Outline outline(Shape shape) {
        if (shape instanceof Box) {
            return new Outline(shape);
        }
        int slot = shape.hashCode() & (CACHED_OUTLINES - 1);
        Outline outline = recent[slot];
        if (outline == null || !outline.shape().equals(shape)) {
            outline = new Outline(shape);
            recent[slot] = outline;
        }
        return outline;
    }
}
