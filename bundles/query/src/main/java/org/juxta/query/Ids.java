package org.juxta.query;

import java.util.Comparator;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;

/** Orders images and objects by what they are, so that no answer depends on the order of rows. */
final class Ids {
    /** Whole numbers by their size, and then all other ids by their text. */
    static final Comparator<String> ORDER =
            Comparator.comparingInt(Ids::digits).thenComparing(Comparator.naturalOrder());

    private static final Comparator<Box> BOXES = Comparator.comparingDouble(Box::minX)
            .thenComparingDouble(Box::minY)
            .thenComparingDouble(Box::maxX)
            .thenComparingDouble(Box::maxY);

    private Ids() {}

    /** A scene's objects, by their places. Two may share an id. */
    static Comparator<Integer> objectsOf(Scene scene) {
        return Comparator.comparing(scene::objectId, ORDER)
                .thenComparing(scene::labelName)
                .thenComparing(scene::bounds, BOXES);
    }

    private static int digits(String id) {
        for (int at = 0; at < id.length(); at++) {
            if (id.charAt(at) < '0' || id.charAt(at) > '9') {
                return Integer.MAX_VALUE;
            }
        }
        return id.length();
    }
}
