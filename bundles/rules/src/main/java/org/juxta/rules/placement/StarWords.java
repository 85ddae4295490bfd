package org.juxta.rules.placement;

import java.util.Comparator;
import java.util.List;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.rules.inquiry.Phrase;

/** The phrases that an arm of a star can have: the model's single terms. Thread-safe. */
public final class StarWords {
    /** Stars number the square of this or more, so a larger vocabulary gives its commonest terms. */
    private static final int MOST_WORDS = 32;

    private final LeasedModel model;
    private final List<Phrase> phrases;
    private final long[] branchesOfCode;

    public StarWords(Placements placements) {
        model = placements.inquiry().model();
        List<Phrase> simple =
                placements.phrases().stream().filter(Phrase::isSimple).toList();
        phrases = simple.size() <= MOST_WORDS
                ? simple
                : commonest(simple, model.relate(placements.inquiry().scenes()));
        branchesOfCode = StarCounter.branchesByCode(phrases, model.vocabulary().size());
    }

    private static List<Phrase> commonest(List<Phrase> terms, RelatedScenes related) {
        long[] pairs = new long[related.vocabulary().size()];
        for (Scene scene : related.scenes().scenes()) {
            for (int a = 0; a < scene.size(); a++) {
                for (int b = 0; b < a; b++) {
                    pairs[related.relation(scene, a, b)]++;
                    pairs[related.relation(scene, b, a)]++;
                }
            }
        }
        return terms.stream()
                .sorted(Comparator.comparingLong(term ->
                        -term.codes().stream().mapToLong(code -> pairs[code]).sum()))
                .limit(MOST_WORDS)
                .toList();
    }

    public int size() {
        return phrases.size();
    }

    public List<Phrase> of(Star star) {
        return star.arms().stream().map(phrases::get).toList();
    }

    public Counter counter(Setting setting, List<Star> stars) {
        return counter(setting, new StarTree(stars, size()));
    }

    public Counter counter(Setting setting, StarTree stars) {
        return new StarCounter(model.relator(), branchesOfCode, size(), setting, stars);
    }
}
