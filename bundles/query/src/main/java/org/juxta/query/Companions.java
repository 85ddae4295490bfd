package org.juxta.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;

/** Counts what one label after another is seen with. One thread's share. */
final class Companions {
    /**
     * Two labels that meet.
     *
     * @param presence the share of the anchor's images that have the partner
     * @param contact the share of the anchors in those images that lie to a partner in one of the given relations
     */
    record Pair(String anchor, String partner, int images, double presence, double contact) {}

    private final Corpus corpus;
    private final RelatedScenes related;
    private final BitSet codes;
    private final int leastImages;
    private final List<Pair> pairs = new ArrayList<>();

    /** By the partner's label. */
    private static final class Sums {
        private int images;
        private long anchors;
        private long inContact;
        private int lastScene = -1;
        private long lastAnchor = -1;
    }

    private Companions(Corpus corpus, RelatedScenes related, BitSet codes, int leastImages) {
        this.corpus = corpus;
        this.related = related;
        this.codes = codes;
        this.leastImages = leastImages;
    }

    /** The pairs that meet in enough images, where the anchor is in as many units, by their labels. */
    static List<Pair> in(Corpus corpus, RelatedScenes related, BitSet codes, int least) {
        List<String> labels = corpus.scenes.labels();
        return corpus
                .job
                .parallel(
                        "counting partners",
                        labels.size(),
                        () -> new Companions(corpus, related, codes, least),
                        Companions::visit)
                .stream()
                .flatMap(share -> share.pairs.stream())
                .sorted(Comparator.comparing(Pair::anchor).thenComparing(Pair::partner))
                .toList();
    }

    private void visit(int label) {
        List<String> labels = corpus.scenes.labels();
        int[] scenes = corpus.candidates(List.of(labels.get(label)));
        Set<String> units = new HashSet<>();
        for (int at = 0; at < scenes.length && units.size() < leastImages; at++) {
            units.add(corpus.scenes.scene(scenes[at]).unit());
        }
        if (units.size() < leastImages) {
            return;
        }
        Sums[] sums = new Sums[labels.size()];
        Arrays.setAll(sums, partner -> new Sums());
        for (int scene : scenes) {
            corpus.job.check();
            add(corpus.scenes.scene(scene), label, sums);
        }
        for (int partner = 0; partner < sums.length; partner++) {
            Sums sum = sums[partner];
            if (sum.images >= leastImages) {
                pairs.add(new Pair(
                        labels.get(label),
                        labels.get(partner),
                        sum.images,
                        (double) sum.images / scenes.length,
                        (double) sum.inContact / sum.anchors));
            }
        }
    }

    private void add(Scene scene, int label, Sums[] sums) {
        int anchors = 0;
        for (int a = 0; a < scene.size(); a++) {
            if (scene.label(a) == label) {
                anchors++;
                addContacts(scene, a, sums);
            }
        }
        for (int b = 0; b < scene.size(); b++) {
            Sums sum = sums[scene.label(b)];
            if (sum.lastScene != scene.index() && (scene.label(b) != label || anchors > 1)) {
                sum.lastScene = scene.index();
                sum.images++;
                sum.anchors += anchors;
            }
        }
    }

    private void addContacts(Scene scene, int a, Sums[] sums) {
        long anchor = (long) scene.index() << Integer.SIZE | a;
        for (int b = codes.isEmpty() ? scene.size() : 0; b < scene.size(); b++) {
            if (b != a && codes.get(related.relation(scene, a, b)) && sums[scene.label(b)].lastAnchor != anchor) {
                sums[scene.label(b)].lastAnchor = anchor;
                sums[scene.label(b)].inContact++;
            }
        }
    }
}
