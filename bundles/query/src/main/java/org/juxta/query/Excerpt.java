package org.juxta.query;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.query.Companions.Pair;

/** The part of a collection that is enough to test some pairs of labels against chance. */
final class Excerpt {
    /** So many images of a pair give the expected confidence to within a point or so. */
    private static final double MOST_IMAGES = 5_000;

    private Excerpt() {}

    /** The objects with these labels. Images are picked by their ids and labels, never by how anything lies. */
    static SceneCollection of(Corpus corpus, Set<String> labels, List<Pair> pairs) {
        BitSet picked = new BitSet();
        pairs.forEach(
                pair -> pick(corpus, corpus.candidates(List.of(pair.anchor(), pair.partner())), pair.images(), picked));
        for (String label : labels) {
            int[] having = corpus.candidates(List.of(label));
            pick(corpus, having, having.length, picked);
        }
        SceneCollection whole = corpus.scenes;
        SceneBuilder builder = new SceneBuilder();
        picked.stream().mapToObj(whole::scene).forEach(scene -> copy(whole, scene, labels, builder));
        SceneCollection part = builder.build();
        SceneCollection withKin = part.withOrigins(label -> kinships(corpus, label, labels));
        return whole.unitKey().map(withKin::withUnit).orElse(withKin);
    }

    /** Picks enough of some scenes, of which so many are of use. */
    private static void pick(Corpus corpus, int[] scenes, int useful, BitSet picked) {
        for (int scene : scenes) {
            double lot = new SplittableRandom(corpus.scenes.scene(scene).id().hashCode()).nextDouble();
            if (lot * useful < MOST_IMAGES) {
                picked.set(scene);
            }
        }
    }

    /** An origin for each two labels that are kin. */
    private static Set<String> kinships(Corpus corpus, String label, Set<String> labels) {
        int own = corpus.label(label);
        return labels.stream()
                .map(corpus::label)
                .filter(other -> corpus.scenes.areKin(own, other))
                .map(other -> Math.min(own, other) + " " + Math.max(own, other))
                .collect(Collectors.toSet());
    }

    private static void copy(SceneCollection whole, Scene scene, Set<String> labels, SceneBuilder builder) {
        int copy = builder.scene(scene.id());
        scene.imageSize().ifPresent(size -> builder.size(copy, size.width(), size.height()));
        whole.unitKey().ifPresent(key -> builder.descriptor(copy, key, scene.unit()));
        for (int object = 0; object < scene.size(); object++) {
            if (labels.contains(scene.labelName(object))) {
                builder.add(copy, builder.label(scene.labelName(object)), object, scene.shape(object));
            }
        }
    }
}
