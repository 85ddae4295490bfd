package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;
import org.juxta.rules.placement.PlacementClaim.Form;

/** Rules about how an anchor lies to one companion: to some, to none, or in some image at all. */
public final class PairRules implements RuleFamily {
    /** From so many settings on, each must first show promise in a few redraws. Most then need no more. */
    private static final int MANY_SETTINGS = 500;

    /** Settings without any rule show promise at about this multiple of the false discovery rate. */
    private static final int LENIENCE = 2;

    @Override
    public Tested test(Inquiry inquiry) {
        if (!Placements.areSought(inquiry, 2)) {
            return Tested.NOTHING;
        }
        // Relating whole scenes is what reports a model with a wrong converse, or a scene too large for all pairs.
        inquiry.model().relate(inquiry.scenes());
        Placements placements = new Placements(inquiry);
        List<Phrase> phrases = placements.phrases().stream()
                .filter(phrase -> placements.inquiry().hasRequiredRelations(List.of(phrase)))
                .toList();
        List<Setting> settings = placements.pairs(Inquiry.LEAST_WITNESSES).stream()
                .filter(setting -> inquiry.missingLabels(setting.labels()) == 0)
                // Settings that borrow from the same groups follow each other, and find them in the cache.
                .sorted(Comparator.comparing(
                        setting -> setting.labels().get(1),
                        Comparator.comparing(placements::unitCount, Comparator.reverseOrder())
                                .thenComparing(Comparator.naturalOrder())))
                .toList();
        List<PairStudy.Hypothesis> hypotheses = hypotheses(phrases, inquiry);
        Counter counter = new PairCounter(
                inquiry.model().relator(), inquiry.model().vocabulary().size(), phrases);
        Laboratory laboratory = placements.laboratory();
        double passing = LENIENCE * inquiry.query().fdr();
        Predicate<Setting> isPromising = setting -> settings.size() < MANY_SETTINGS
                || passing >= 1
                || laboratory
                        .pilot(setting, counter)
                        .map(outcomes -> new PairStudy(placements, setting, phrases, List.of(outcomes)))
                        .map(pilot -> hypotheses.stream()
                                .anyMatch(hypothesis -> pilot.reaches(hypothesis, passing / hypotheses.size())))
                        .orElse(true);
        List<List<Candidate>> found = inquiry.job()
                .parallel("testing pairs", settings.size(), ArrayList::new, (candidates, index) -> {
                    Setting setting = settings.get(index);
                    if (isPromising.test(setting)) {
                        List<List<Outcome>> outcomes = laboratory.chances(setting).stream()
                                .map(chance -> laboratory.run(setting, counter, chance))
                                .toList();
                        PairStudy study = new PairStudy(placements, setting, phrases, outcomes);
                        hypotheses.forEach(
                                hypothesis -> study.candidate(hypothesis).ifPresent(candidates::add));
                    }
                });
        return new Tested(
                (long) settings.size() * hypotheses.size(),
                found.stream().flatMap(Collection::stream).toList());
    }

    private static List<PairStudy.Hypothesis> hypotheses(List<Phrase> phrases, Inquiry inquiry) {
        List<PairStudy.Hypothesis> hypotheses = new ArrayList<>();
        for (int phrase = 0; phrase < phrases.size(); phrase++) {
            for (Form form : Form.values()) {
                if (inquiry.query().wants(form == Form.GROWS ? Rule.Kind.IMAGE : Rule.Kind.OBJECT)
                        && (form == Form.EACH || phrases.get(phrase).isSimple())) {
                    hypotheses.add(new PairStudy.Hypothesis(phrase, form));
                }
            }
        }
        return hypotheses;
    }
}
