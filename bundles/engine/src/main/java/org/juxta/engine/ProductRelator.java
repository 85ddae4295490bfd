package org.juxta.engine;

import java.util.Arrays;
import org.juxta.api.relation.Estimates;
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
    public int relateObjects(Scene scene, int a, int b) {
        return first.relateObjects(scene, a, b) * secondSize + second.relateObjects(scene, a, b);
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

    @Override
    public int roughStages() {
        return Math.max(first.roughStages(), second.roughStages());
    }

    @Override
    public Estimates estimate(Scene scene, int stage) {
        Estimates ofFirst = estimate(first, scene, stage);
        Estimates ofSecond = estimate(second, scene, stage);
        return (a, b) -> {
            int[] firsts = ofFirst.possible(a, b);
            int[] seconds = ofSecond.possible(a, b);
            int[] codes = new int[firsts.length * seconds.length];
            Arrays.setAll(codes, at -> firsts[at / seconds.length] * secondSize + seconds[at % seconds.length]);
            return codes;
        };
    }

    /** A factor that has run out of rough views gives its true relation. */
    private static Estimates estimate(Relator factor, Scene scene, int stage) {
        return stage < factor.roughStages() ? factor.estimate(scene, stage) : Estimates.exact(factor, scene);
    }
}
