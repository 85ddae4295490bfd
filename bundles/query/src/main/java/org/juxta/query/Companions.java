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
     * @param usual whether an image with the anchor and without the partner is suspect
     * @param contact the share of the anchors in those images that lie to a partner in one of the given relations
     */
    record Pair(String anchor, String partner, int images, boolean usual, double contact) {}

    private final Corpus corpus;
    private final RelatedScenes related;
    private final BitSet codes;
    private final int leastImages;
    private final double[] lackingAnywhere;
    private final List<Pair> pairs = new ArrayList<>();

    /** By the partner's label. */
    private static final class Sums {
        private final Presence presence = new Presence();
        private int inScene;
        private long anchors;
        private long inContact;
        private long lastAnchor = -1;
    }

    private Companions(Corpus corpus, RelatedScenes related, BitSet codes, int leastImages, double[] lackingAnywhere) {
        this.corpus = corpus;
        this.related = related;
        this.codes = codes;
        this.leastImages = leastImages;
        this.lackingAnywhere = lackingAnywhere;
    }

    /** The pairs that meet in enough images, where the anchor is in as many units, by their labels. */
    static List<Pair> in(Corpus corpus, RelatedScenes related, BitSet codes, int least) {
        List<String> labels = corpus.scenes.labels();
        double inUse = corpus.scenes.scenes().stream()
                .filter(scene -> scene.size() > 0)
                .count();
        double[] lacking = labels.stream()
                .mapToDouble(label -> 1 - corpus.candidates(List.of(label)).length / inUse)
                .toArray();
        return corpus
                .job
                .parallel(
                        "counting partners",
                        labels.size(),
                        () -> new Companions(corpus, related, codes, least, lacking),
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
            if (sum.presence.having() >= leastImages) {
                pairs.add(new Pair(
                        labels.get(label),
                        labels.get(partner),
                        sum.presence.having(),
                        sum.presence.isConvention(scenes.length, lackingAnywhere[partner]),
                        (double) sum.inContact / sum.anchors));
            }
        }
    }

    private void add(Scene scene, int label, Sums[] sums) {
        int anchors = 0;
        for (int a = 0; a < scene.size(); a++) {
            sums[scene.label(a)].inScene++;
            if (scene.label(a) == label) {
                anchors++;
                addContacts(scene, a, sums);
            }
        }
        for (int b = 0; b < scene.size(); b++) {
            Sums sum = sums[scene.label(b)];
            if (sum.inScene > (scene.label(b) == label ? 1 : 0)) {
                sum.presence.add(sum.inScene);
                sum.anchors += anchors;
            }
            sum.inScene = 0;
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
