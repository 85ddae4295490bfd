package org.juxta.rules.placement;

import java.util.List;
import java.util.Optional;
import org.juxta.api.rule.Measures;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.placement.PlacementClaim.Form;

/** The tests of one anchor's label against one companion's. */
final class PairStudy {
    /** The clarity of "to none". */
    private static final double CLUMSY = 0.85;

    /** The clarity of a second word. */
    private static final double NEARLY_AS_CLEAR = 0.98;

    /** The clarity of the mirror image whose anchor hardly ever has the companion. */
    private static final double UNTYPICAL = 0.9;

    /** The clarity of a wording that hides half of the truth, or adds a half that is false. */
    private static final double LOPSIDED = 0.4;

    /** Both sides hold if the weaker has this part of the stronger's gain. */
    private static final double BALANCE = 1 / 3.0;

    /** An image rule's condition says little if a larger share of the images meets it. */
    private static final double UBIQUITOUS = 0.9;

    private static final double USUALLY = 2 / 3.0;

    /** The least gain of a further finding about the same two labels. */
    private static final double SECOND_FINDING = 0.25;

    private static final String BESIDE = "beside";
    private static final List<String> SIDES = List.of("left-of", "right-of");

    private final Placements placements;
    private final Setting setting;
    private final List<Phrase> phrases;
    private final long anchors;
    private final int witnesses;

    /** For each chance, the outcome of each phrase. */
    private final List<List<Outcome>> outcomes;

    /** A rule to test, with its phrase by number. */
    record Hypothesis(int phrase, Form form) {}

    PairStudy(Placements placements, Setting setting, List<Phrase> phrases, List<List<Outcome>> outcomes) {
        this.placements = placements;
        this.setting = setting;
        this.phrases = phrases;
        anchors = setting.anchorCount();
        witnesses = setting.unitCount();
        this.outcomes = outcomes;
    }

    /** The rule under the chance that favours it least, if it could be reported. */
    Optional<Candidate> candidate(Hypothesis hypothesis) {
        Form form = hypothesis.form();
        Measures measures = measures(hypothesis);
        if (!placements.inquiry().admits(measures)) {
            return Optional.empty();
        }
        double pValue = pValue(hypothesis);
        if (pValue > placements.inquiry().query().fdr()) {
            return Optional.empty();
        }
        Claim claim = new PlacementClaim(
                placements.inquiry(),
                setting.labels(),
                List.of(phrases.get(hypothesis.phrase())),
                form,
                clarity(hypothesis, measures),
                measures.confidence() - measures.expected() < SECOND_FINDING);
        int units = form == Form.GROWS ? placements.unitCount(setting.anchor()) : witnesses;
        return Optional.of(new Candidate(claim, measures, units, pValue));
    }

    private double pValue(Hypothesis hypothesis) {
        double highest = 0;
        for (List<Outcome> underChance : outcomes) {
            Outcome.Count count = counted(underChance, hypothesis);
            highest =
                    Math.max(highest, hypothesis.form() == Form.NONE ? count.chanceOfAsFew() : count.chanceOfAsMany());
        }
        return highest;
    }

    /** Whether a rule is common enough, and has a p-value this low. */
    boolean reaches(Hypothesis hypothesis, double bar) {
        return placements.inquiry().admits(measures(hypothesis)) && pValue(hypothesis) <= bar;
    }

    private Measures measures(Hypothesis hypothesis) {
        boolean avoided = hypothesis.form() == Form.NONE;
        long observed = counted(outcomes.get(0), hypothesis).observed();
        double expected = 0;
        for (List<Outcome> underChance : outcomes) {
            double count = counted(underChance, hypothesis).expected();
            expected = Math.max(expected, avoided ? anchors - count : count);
        }
        return hypothesis.form() == Form.GROWS
                ? placements.inquiry().imageMeasures(observed, imagesWithAnchor(), expected, observed)
                : Inquiry.measures(
                        avoided ? anchors - observed : observed,
                        anchors,
                        placements.inquiry().objectCount(setting.anchor()),
                        expected);
    }

    private static Outcome.Count counted(List<Outcome> underChance, Hypothesis hypothesis) {
        Outcome outcome = underChance.get(hypothesis.phrase());
        return hypothesis.form() == Form.GROWS ? outcome.images() : outcome.anchors();
    }

    private double clarity(Hypothesis hypothesis, Measures measures) {
        Phrase phrase = phrases.get(hypothesis.phrase());
        // "One lesion => a second beside it" also tells that the second is there, which no other rule does.
        boolean tellsOfSecond = setting.roles().size() == 1
                && imagesWithAnchor() < UBIQUITOUS * images()
                && measures.confidence() >= USUALLY;
        double ofForm = switch (hypothesis.form()) {
            case EACH -> 1;
            case NONE -> CLUMSY;
            case GROWS -> tellsOfSecond ? 1 / USUALLY : PlacementClaim.OF_IMAGES;
        };
        return ofForm
                * (phrase.isSimple() ? 1 : NEARLY_AS_CLEAR)
                * Math.pow(
                        UNTYPICAL, 1 - (double) anchors / placements.inquiry().objectCount(setting.anchor()))
                * (isLopsided(phrase, hypothesis.form()) ? LOPSIDED : 1);
    }

    /** Whether the phrase names one side where both hold, or {@code beside} where only one does. */
    private boolean isLopsided(Phrase phrase, Form form) {
        for (String word : phrase.words()) {
            if (word.equals(BESIDE) || SIDES.contains(word)) {
                double left = gain(phrase.name().replace(word, SIDES.get(0)), form);
                double right = gain(phrase.name().replace(word, SIDES.get(1)), form);
                return word.equals(BESIDE) != (Math.min(left, right) > BALANCE * Math.max(left, right));
            }
        }
        return false;
    }

    private double gain(String phraseName, Form form) {
        for (int phrase = 0; phrase < phrases.size(); phrase++) {
            if (phrases.get(phrase).name().equals(phraseName)) {
                Measures measures = measures(new Hypothesis(phrase, form));
                return measures.confidence() - measures.expected();
            }
        }
        return 0;
    }

    private int imagesWithAnchor() {
        return placements.anchor(setting.anchor()).sites().size();
    }

    private int images() {
        return placements.inquiry().sites().size();
    }
}
