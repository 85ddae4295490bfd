package org.juxta.extractor.locales;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.TileEnvelope;

/** Tells which locales are common: alike in label, place and envelope across most images. Thread-safe. */
final class Commons {
    /** Among fewer images, what most of them have says nothing about what is normal. */
    static final int LEAST_IMAGES = 8;

    /** A locale is looked for in at most so many images, spread over the collection in order of their ids. */
    private static final int MOST_WITNESSES = 100;

    /** How far apart the centres may be, as a share of the image's sides. */
    private static final double NEAR = 0.15;

    private static final double ALIKE = 0.5;

    private final List<Scene> witnesses;
    private final int enough;

    /** Locales in at least this percentage of the images are common. */
    Commons(SceneCollection scenes, int percent) {
        List<Scene> byId =
                scenes.scenes().stream().sorted(Comparator.comparing(Scene::id)).toList();
        int count = Math.min(MOST_WITNESSES, byId.size());
        witnesses = IntStream.range(0, count)
                .mapToObj(at -> byId.get((int) ((long) at * byId.size() / count)))
                .toList();
        enough = (count * percent + 99) / 100;
    }

    boolean isCommon(Scene scene, int object) {
        int spare = witnesses.size() < LEAST_IMAGES ? -1 : witnesses.size() - enough;
        for (int at = 0, found = 0; spare >= 0 && found < enough; at++) {
            if (hasLike(witnesses.get(at), scene, object)) {
                found++;
            } else {
                spare--;
            }
        }
        return spare >= 0;
    }

    private static boolean hasLike(Scene witness, Scene scene, int object) {
        Frame own = scene.frame();
        Frame theirs = witness.frame();
        double x = scene.centreX(object) / own.width();
        double y = scene.centreY(object) / own.height();
        for (int other = 0; other < witness.size(); other++) {
            if (witness.label(other) == scene.label(object)
                    && Math.abs(witness.centreX(other) / theirs.width() - x) <= NEAR
                    && Math.abs(witness.centreY(other) / theirs.height() - y) <= NEAR
                    && scene.shape(object) instanceof TileEnvelope envelope
                    && witness.shape(other).moved(theirs, own) instanceof TileEnvelope moved
                    && Patch.likeness(envelope, moved) >= ALIKE) {
                return true;
            }
        }
        return false;
    }
}
