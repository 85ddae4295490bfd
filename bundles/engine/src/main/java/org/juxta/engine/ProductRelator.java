package org.juxta.engine;

import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** Gives the codes of {@link org.juxta.api.relation.Vocabulary#times}. */
record ProductRelator(Relator first, Relator second, int secondSize) implements Relator {
    @Override
    public int relate(Shape a, Shape b, Frame frame) {
        return first.relate(a, b, frame) * secondSize + second.relate(a, b, frame);
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        short[] seconds = new short[codes.length];
        first.relateAll(scene, codes);
        second.relateAll(scene, seconds);
        for (int pair = 0; pair < codes.length; pair++) {
            codes[pair] = (short) (codes[pair] * secondSize + seconds[pair]);
        }
    }
}
