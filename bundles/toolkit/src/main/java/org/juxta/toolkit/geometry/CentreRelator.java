package org.juxta.toolkit.geometry;

import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** A relator that looks at centres alone. */
public abstract class CentreRelator implements Relator {
    public static final Parameter<Integer> GRID =
            Parameter.integer("grid", "Snap centres to a grid of this many cells each way", 1, 1_000_000);

    /** A centre and its cell. Without a grid, the column is x and the row is y. */
    public record Centre(double x, double y, double column, double row) {
        /** The {@linkplain Directions code} of the other centre's cell from this one's. */
        public int directionOf(Centre other) {
            return Directions.code(Directions.sign(column, other.column), Directions.sign(row, other.row));
        }
    }

    private final int cells;

    /** Snaps to the {@link #GRID} that the arguments give, if any. */
    protected CentreRelator(Arguments arguments) {
        cells = arguments.find(GRID).orElse(0);
    }

    /** The code of the relation in "a is … b". */
    protected abstract int code(Centre a, Centre b);

    @Override
    public final int relate(Shape a, Shape b, Frame frame) {
        return code(centre(a.centreX(), a.centreY(), frame), centre(b.centreX(), b.centreY(), frame));
    }

    @Override
    public final void relateAll(Scene scene, short[] codes) {
        Frame frame = scene.frame();
        Centre[] centres = new Centre[scene.size()];
        for (int object = 0; object < centres.length; object++) {
            centres[object] = centre(scene.centreX(object), scene.centreY(object), frame);
        }
        int at = 0;
        for (int a = 0; a < centres.length; a++) {
            for (int b = a + 1; b < centres.length; b++) {
                codes[at++] = (short) code(centres[a], centres[b]);
            }
        }
    }

    private Centre centre(double x, double y, Frame frame) {
        return new Centre(x, y, snap(x, frame.minX(), frame.width()), snap(y, frame.minY(), frame.height()));
    }

    private double snap(double value, double start, double length) {
        return cells == 0 ? value : Math.max(0, Math.min(cells - 1, (int) ((value - start) * cells / length)));
    }
}
