package org.juxta.api.relation;

import java.io.Serializable;
import java.math.BigDecimal;
import org.juxta.api.InputException;
import org.juxta.api.scene.Scene;

/** How far apart the centres of two neighbours may be. The bound is inclusive, so 0 joins objects in one place. */
public record Radius(double length) implements Serializable {
    /** Makes all objects of a scene neighbours. */
    public static final Radius ANY = new Radius(Double.MAX_VALUE);

    public Radius {
        if (!(length >= 0 && Double.isFinite(length))) {
            throw new InputException("--radius must be a distance of 0 or more, not " + length);
        }
    }

    /** Whether an offset is no longer than this. */
    public boolean spans(double dx, double dy) {
        // A power of two changes no rounding, and keeps the squares from overflowing or vanishing.
        double scale = Double.longBitsToDouble((long) Math.max(1, 1023 - Math.getExponent(length)) << 52);
        double across = dx * scale;
        double down = dy * scale;
        double reach = length * scale;
        return across * across + down * down <= reach * reach;
    }

    /** Whether two objects of a scene are neighbours. */
    public boolean spans(Scene scene, int a, int b) {
        return spans(scene.centreX(a) - scene.centreX(b), scene.centreY(a) - scene.centreY(b));
    }

    /** As users write it: {@code 20}, {@code 7.5}. */
    @Override
    public String toString() {
        return BigDecimal.valueOf(length).stripTrailingZeros().toPlainString();
    }
}
