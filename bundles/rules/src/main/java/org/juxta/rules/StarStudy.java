package org.juxta.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.rules.Laboratory.Chance;
import org.juxta.rules.PlacementClaim.Form;

/** The tests of one setting with several companions. A star must beat the redraws of each companion's label in turn. */
final class StarStudy {
    private final Placements placements;
    private final Inquiry inquiry;
    private final StarWords words;
    private final Setting setting;
    private final List<Star> promising;
    private final List<Chance> chances;

    /** For each chance so far, the outcome of each promising star. */
    private final List<List<Outcome>> outcomes = new ArrayList<>();

    private List<Star> stars;

    StarStudy(Placements placements, StarWords words, Setting setting, List<Star> seeds) {
        this.placements = placements;
        this.inquiry = placements.inquiry();
        this.words = words;
        this.setting = setting;
        promising = StarScreen.promising(placements, words, setting, seeds);
        chances = placements.laboratory().chances(setting);
        stars = promising;
        for (int i = 0; i < chances.size() && !stars.isEmpty(); i++) {
            outcomes.add(placements.laboratory().run(setting, words.counter(setting, promising), chances.get(i)));
            stars = stars.stream()
                    .filter(star ->
                            pValue(star, Outcome::anchors) <= inquiry.query().fdr())
                    .toList();
        }
    }

    /** The stars that could be significant. */
    List<Star> stars() {
        return stars;
    }

    /** The rules of those stars that gain more on chance than any of their parts does. */
    List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        if (stars.isEmpty()) {
            return candidates;
        }
        List<Star> counted = stars.stream().flatMap(Star::andParts).distinct().toList();
        Chance all = new Chance(setting.companions().stream().distinct().toList(), true);
        List<Outcome> redrawn = placements.laboratory().run(setting, words.counter(setting, counted), all);
        Function<Star, Outcome.Count> count =
                star -> redrawn.get(counted.indexOf(star)).anchors();
        for (Star star : stars) {
            boolean adds = IntStream.range(0, star.size())
                    .allMatch(arm -> gain(count.apply(star)) > gain(count.apply(star.without(arm))));
            if (adds && placements.hasRequiredRelations(words.of(star))) {
                if (inquiry.query().wants(Rule.Kind.OBJECT)) {
                    candidates.add(objectRule(star, count.apply(star)));
                }
                IntStream.range(0, star.size())
                        .filter(this::canBeConcluded)
                        .forEach(arm -> candidates.add(imageRule(star, arm)));
            }
        }
        return candidates;
    }

    private static double gain(Outcome.Count count) {
        return count.observed() - count.expected();
    }

    private Candidate objectRule(Star star, Outcome.Count count) {
        return new Candidate(
                new PlacementClaim(inquiry, setting.labels(), words.of(star), Form.EACH, 1),
                Inquiry.measures(
                        count.observed(), setting.anchorCount(), placements.objectCount(setting), count.expected()),
                Site.unitCount(setting.sites()),
                pValue(star, Outcome::anchors));
    }

    /** An image rule's left side must stay as it is while the label of its right side is redrawn. */
    private boolean canBeConcluded(int arm) {
        return inquiry.query().wants(Rule.Kind.IMAGE)
                && Collections.frequency(setting.labels(), setting.companions().get(arm)) == 1;
    }

    private Candidate imageRule(Star star, int arm) {
        List<Integer> labels = new ArrayList<>(setting.labels());
        List<Integer> arms = new ArrayList<>(star.arms());
        int concluded = labels.remove(arm + 1);
        int phrase = arms.remove(arm);
        Star left = new Star(arms);
        Setting smaller = placements.anchor(setting.anchor());
        for (int label : labels.subList(1, labels.size())) {
            smaller = smaller.extendedBy(label);
        }
        List<Site> covered = placements.laboratory().sitesWith(smaller, words.counter(smaller, List.of(left)));
        Outcome.Count count = outcomes.get(chances.indexOf(new Chance(List.of(concluded), true)))
                .get(promising.indexOf(star))
                .images();
        Measures measures = Inquiry.measures(
                count.observed(), covered.size(), inquiry.sites().size(), count.expected());
        labels.add(concluded);
        Claim claim =
                new PlacementClaim(inquiry, labels, words.of(left.with(phrase)), Form.GROWS, PlacementClaim.OF_IMAGES);
        return new Candidate(claim, measures, Site.unitCount(covered), pValue(star, Outcome::images));
    }

    private double pValue(Star star, Function<Outcome, Outcome.Count> what) {
        return outcomes.stream()
                .map(underChance -> what.apply(underChance.get(promising.indexOf(star))))
                .mapToDouble(Outcome.Count::chanceOfAsMany)
                .max()
                .orElseThrow();
    }
}
