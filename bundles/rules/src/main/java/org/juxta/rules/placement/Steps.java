package org.juxta.rules.placement;

import java.util.function.IntConsumer;

/**
 * For each conclusion and each number of a scene's anchors, in how many draws at least so many satisfied it. A draw
 * costs only the conclusions that hold in it, however many a model has.
 */
final class Steps implements IntConsumer {
    private final int anchors;
    private final int[] reaching;

    /** For each conclusion, the last draw in which it held, and for how many anchors. */
    private final int[] lastDraws;

    private final int[] counts;
    private int draws;

    Steps(int conclusions, int anchors) {
        this.anchors = anchors;
        reaching = new int[conclusions * anchors];
        lastDraws = new int[conclusions];
        counts = new int[conclusions];
    }

    void startDraw() {
        draws++;
    }

    /** One more anchor of this draw satisfies a conclusion. */
    @Override
    public void accept(int conclusion) {
        int before = lastDraws[conclusion] == draws ? counts[conclusion] : 0;
        lastDraws[conclusion] = draws;
        counts[conclusion] = before + 1;
        // Redrawn anchors can outnumber the scene's own.
        if (before < anchors) {
            reaching[conclusion * anchors + before]++;
        }
    }

    /** The draws in which at least so many anchors, 1 or more, satisfied a conclusion. */
    int reaching(int conclusion, int step) {
        return step > anchors ? 0 : reaching[conclusion * anchors + step - 1];
    }
}
