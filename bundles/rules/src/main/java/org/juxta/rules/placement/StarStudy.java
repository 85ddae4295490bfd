package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.placement.Laboratory.Chance;
import org.juxta.rules.placement.PlacementClaim.Form;

/** The tests of one setting with several companions. A star must beat the redraws of each label in turn. */
final class StarStudy {
    /** So many scenes are screened and redrawn. They show the gain that a star needs, and settings are very many. */
    private static final int SAMPLE_SIZE = 2_000;

    private final Placements placements;
    private final Inquiry inquiry;
    private final StarWords words;
    private final Setting setting;
    private final Setting sample;
    private final Reaches reaches;
    private final long anchors;
    private final int witnesses;
    private final List<Star> promising;
    private final List<Chance> chances;

    /** For each chance so far, the outcome of each promising star. */
    private final List<List<Outcome>> outcomes = new ArrayList<>();

    private List<Star> stars;

    StarStudy(Placements placements, StarWords words, Reaches reaches, Setting setting, StarScreen screen) {
        this.placements = placements;
        this.inquiry = placements.inquiry();
        this.words = words;
        this.setting = setting;
        this.reaches = reaches;
        sample = setting.sample(SAMPLE_SIZE);
        anchors = setting.anchorCount();
        witnesses = setting.unitCount();
        promising = screen.promising(sample, placements.laboratory());
        chances = placements.laboratory().chances(setting);
        stars = promising;
        for (int i = 0; i < chances.size() && !stars.isEmpty(); i++) {
            outcomes.add(placements.laboratory().run(sample, words.counter(setting, promising), chances.get(i)));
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

    /** The rules of those stars that their parts do not explain. */
    List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        if (stars.isEmpty()) {
            return candidates;
        }
        List<Star> counted = stars.stream().flatMap(Star::andParts).distinct().toList();
        Chance all = new Chance(setting.companions().stream().distinct().toList(), true);
        Counter counter = words.counter(setting, counted);
        List<Outcome> redrawn = placements.laboratory().run(sample, counter, all);
        List<Outcome> seen = sample.sites().size() == setting.sites().size()
                ? redrawn
                : placements.laboratory().run(setting, counter, new Chance(List.of(), true));
        Function<Star, Measures> measures = star -> {
            int at = counted.indexOf(star);
            double expected = redrawn.get(at).anchors().expected() * ((double) anchors / sample.anchorCount());
            return Inquiry.measures(
                    seen.get(at).anchors().observed(),
                    anchors,
                    placements.inquiry().objectCount(setting.anchor()),
                    expected);
        };
        for (Star star : stars) {
            Measures whole = measures.apply(star);
            boolean adds = IntStream.range(0, star.size())
                    .allMatch(arm -> adds(whole, measures.apply(star.only(arm)), measures.apply(star.without(arm))));
            if (adds && placements.inquiry().hasRequiredRelations(words.of(star))) {
                if (inquiry.query().wants(Rule.Kind.OBJECT)) {
                    Claim claim = new PlacementClaim(inquiry, setting.labels(), words.of(star), Form.EACH, 1, false);
                    candidates.add(new Candidate(claim, whole, witnesses, pValue(star, Outcome::anchors)));
                }
                long images = seen.get(counted.indexOf(star)).images().observed();
                IntStream.range(0, star.size())
                        .filter(this::canBeConcluded)
                        .forEach(arm -> candidates.add(imageRule(star, arm, images)));
            }
        }
        return candidates;
    }

    /**
     * Whether a star gains more on chance than the rest does without one arm, and the two go together more than they do
     * by chance. They often do by chance: an anchor near the left edge is left of everything.
     */
    private boolean adds(Measures whole, Measures arm, Measures rest) {
        double spread = spread(arm.expected(), rest.expected());
        double correlation = spread == 0 ? 0 : (whole.expected() - arm.expected() * rest.expected()) / spread;
        double byParts = arm.confidence() * rest.confidence()
                + Math.max(0, correlation) * spread(arm.confidence(), rest.confidence());
        return whole.leverage() > rest.leverage() && StarScreen.excess(whole.confidence(), witnesses, byParts) > 0;
    }

    /** The product of the standard deviations of two events with these chances. */
    private static double spread(double a, double b) {
        return Math.sqrt(a * (1 - a) * b * (1 - b));
    }

    /** An image rule's left side must stay as it is while the label of its right side is redrawn. */
    private boolean canBeConcluded(int arm) {
        return inquiry.query().wants(Rule.Kind.IMAGE)
                && Collections.frequency(setting.labels(), setting.companions().get(arm)) == 1;
    }

    private Candidate imageRule(Star star, int arm, long images) {
        List<Integer> labels = new ArrayList<>(setting.labels());
        List<Integer> arms = new ArrayList<>(star.arms());
        int concluded = labels.remove(arm + 1);
        int phrase = arms.remove(arm);
        Star left = new Star(arms);
        Reaches.Reach covered = reaches.of(labels, left);
        Reaches.Reach concluding = reaches.of(List.of(setting.anchor(), concluded), new Star(List.of(phrase)));
        Outcome.Count count = outcomes.get(chances.indexOf(new Chance(List.of(concluded), true)))
                .get(promising.indexOf(star))
                .images();
        double expected = count.expected()
                * ((double) setting.sites().size() / sample.sites().size());
        Measures measures = inquiry.imageMeasures(images, covered.images(), expected, concluding.images());
        labels.add(concluded);
        Claim claim = new PlacementClaim(
                inquiry, labels, words.of(left.with(phrase)), Form.GROWS, PlacementClaim.OF_IMAGES, false);
        return new Candidate(claim, measures, covered.units(), pValue(star, Outcome::images));
    }

    private double pValue(Star star, Function<Outcome, Outcome.Count> what) {
        return outcomes.stream()
                .map(underChance -> what.apply(underChance.get(promising.indexOf(star))))
                .mapToDouble(Outcome.Count::chanceOfAsMany)
                .max()
                .orElseThrow();
    }
}
