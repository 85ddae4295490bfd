package org.juxta.miner.growth.near;

import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/**
 * An anchored form is an arrangement seen from one of its positions. The anchor has a label of its own, below all
 * others, so it comes first; positions that a symmetry exchanges give the same anchored form.
 */
final class Anchors {
    private Anchors() {}

    static int anchor(int label) {
        return ~label;
    }

    /** The real labels of a form, anchored or not. */
    static int[] labels(Arrangement form) {
        int[] labels = form.labels();
        labels[0] = labels[0] < 0 ? ~labels[0] : labels[0];
        return labels;
    }

    /** The arrangement that a form is a view of. */
    static Arrangement released(Arrangement form, Canonicalizer canonical) {
        return canonical.fromRows(labels(form), form.relations(), form.size()).arrangement();
    }
}
