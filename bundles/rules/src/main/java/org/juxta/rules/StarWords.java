package org.juxta.rules;

import java.util.List;
import org.juxta.api.pipeline.LeasedModel;

/** The phrases that an arm of a star can have: the model's single terms. Thread-safe. */
final class StarWords {
    private final LeasedModel model;
    private final List<Phrase> phrases;
    private final int[][] phrasesOfCode;

    StarWords(Placements placements) {
        model = placements.inquiry().model();
        phrases = placements.phrases().stream().filter(Phrase::isSimple).toList();
        phrasesOfCode = StarCounter.phrasesByCode(phrases, model.vocabulary().size());
    }

    int size() {
        return phrases.size();
    }

    List<Phrase> of(Star star) {
        return star.arms().stream().map(phrases::get).toList();
    }

    Counter counter(Setting setting, List<Star> stars) {
        return new StarCounter(model.relator(), phrasesOfCode, size(), setting, stars);
    }
}
