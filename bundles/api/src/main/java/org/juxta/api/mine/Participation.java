package org.juxta.api.mine;

import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * Counts of objects as shares of their labels' objects in a whole collection. The weakest position of an arrangement is
 * that with the smallest share and, of several such, with the smallest count. Immutable.
 */
public final class Participation {
    private static final int HALF_THE_BITS = 31;

    private final int[] totals;

    public Participation(SceneCollection scenes) {
        totals = new int[scenes.labels().size()];
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                totals[scene.label(object)]++;
            }
        }
    }

    /** How many objects have a label. */
    public int total(int label) {
        return totals[label];
    }

    /** A number that compares exactly as the share does: 62 binary places tell any two fractions of ints apart. */
    public long rank(int label, long count) {
        long scaled = count << HALF_THE_BITS;
        int total = totals[label];
        return ((scaled / total) << HALF_THE_BITS) + ((scaled % total) << HALF_THE_BITS) / total;
    }

    /** Negative if the first position is the weaker, positive if the second is. */
    public int compare(int label, long count, int otherLabel, long otherCount) {
        int order = Long.compare(rank(label, count), rank(otherLabel, otherCount));
        return order != 0 ? order : Long.compare(count, otherCount);
    }
}
