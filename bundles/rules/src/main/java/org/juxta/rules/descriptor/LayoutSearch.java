package org.juxta.rules.descriptor;

import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.RuleFamily.Tested;
import org.juxta.rules.placement.Counter;
import org.juxta.rules.placement.PairCounter;
import org.juxta.rules.placement.Placements;
import org.juxta.rules.placement.Setting;
import org.juxta.rules.placement.Star;
import org.juxta.rules.placement.StarWords;

/**
 * Finds the arrangements that go with a value of a descriptor, among scenes that have equally many objects of each of
 * their labels.
 */
final class LayoutSearch {
    static final int MOST_SIZE = 3;

    /** The wording that is strongest across images may rest on few units, so some more are tested across units. */
    private static final int MOST_RIVALS = 4;

    /** A weaker wording is preferred if its p-value is below this power of the stronger's. */
    private static final double FAR_SURER = 1.25;

    /** The most triples of labels, summed over scenes, that are searched unasked. */
    private static final double MOST_TRIPLES = 5e6;

    private final Inquiry inquiry;
    private final List<Cohort> cohorts;
    private final Placements placements;
    private final List<Setting> pairs;

    LayoutSearch(Inquiry inquiry, List<Cohort> cohorts) {
        this.inquiry = inquiry;
        this.cohorts = cohorts;
        placements = new Placements(inquiry);
        pairs = placements.pairs(Inquiry.LEAST_WITNESSES);
    }

    /** Two objects in any phrase. Which of them is the anchor makes no difference to an image. */
    Tested testPairs() {
        List<Setting> settings = pairs.stream()
                .filter(pair -> pair.anchor() <= pair.companions().get(0) && inquiry.missingLabels(pair.labels()) == 0)
                .toList();
        return Haul.of(inquiry.job(), "testing pairs against descriptors", settings, (pair, haul) -> {
            List<Phrase> phrases = placements.phrases().stream()
                    .filter(phrase -> placements.inquiry().hasRequiredRelations(List.of(phrase)))
                    .sorted(plainestFirst(pair.roles().size() == 1))
                    .toList();
            Counter counter = new PairCounter(
                    inquiry.model().relator(), inquiry.model().vocabulary().size(), phrases);
            test(pair, phrases.stream().map(List::of).toList(), counter, haul);
        });
    }

    /**
     * One word before two; contact before direction, which nested shapes have too, by a hair; and a narrow meaning
     * before a wide one. Within a label, "left-of" means "beside".
     */
    private Comparator<Phrase> plainestFirst(boolean withinLabel) {
        return Comparator.<Phrase, Boolean>comparing(phrase -> !phrase.isSimple())
                .thenComparing(phrase -> !phrase.needsContact(inquiry.model().vocabulary()))
                .thenComparingInt(phrase -> {
                    BitSet meant = (BitSet) phrase.codes().clone();
                    meant.or(withinLabel ? phrase.converses() : meant);
                    return meant.cardinality();
                })
                .thenComparingInt(phrase -> -phrase.codes().cardinality())
                .thenComparing(Phrase::name);
    }

    /** An anchor and two companions, with one word for each. */
    Tested testTriples() {
        if (inquiry.query().maxSize() < MOST_SIZE) {
            return Tested.NOTHING;
        }
        double work = inquiry.sites().stream()
                .mapToDouble(site -> Math.pow(site.groups().size(), MOST_SIZE))
                .sum();
        if (work > MOST_TRIPLES && inquiry.metaRules().requiredLabels().isEmpty()) {
            inquiry.job()
                    .note("in a collection this large, arrangements of three objects are tested against descriptors"
                            + " only if a label is required (see --require)");
            return Tested.NOTHING;
        }
        StarWords words = new StarWords(placements);
        List<Star> all = IntStream.range(0, words.size() * words.size())
                .mapToObj(both -> new Star(List.of(both / words.size(), both % words.size())))
                .filter(star -> placements.inquiry().hasRequiredRelations(words.of(star)))
                .toList();
        return Haul.of(inquiry.job(), "testing triples against descriptors", pairs, (pair, haul) -> {
            for (Setting triple : placements.extensions(pair, Inquiry.LEAST_WITNESSES)) {
                if (inquiry.missingLabels(triple.labels()) == 0) {
                    List<Star> stars = all.stream()
                            .filter(star -> star.isInOrder(triple.companions()))
                            .toList();
                    test(triple, stars.stream().map(words::of).toList(), words.counter(triple, stars), haul);
                }
            }
        });
    }

    private void test(Setting setting, List<List<Phrase>> wordings, Counter counter, Haul haul) {
        // Wordings that hold in the same scenes are one test, and the first speaks for them.
        Map<BitSet, Motif> motifs = new LinkedHashMap<>();
        List<BitSet> holders = placements.laboratory().holders(setting, counter);
        long least = Cohorts.leastCount(cohorts);
        for (int at = 0; at < wordings.size(); at++) {
            int count = holders.get(at).cardinality();
            if (count >= least && count < setting.sites().size()) {
                motifs.putIfAbsent(holders.get(at), new Motif.Layout(setting.labels(), wordings.get(at)));
            }
        }
        Strata strata = Strata.byAbundance(setting);
        for (Cohort cohort : cohorts) {
            haul.count((long) motifs.size() * cohort.values().size());
            rivals(new Comparison(cohort, strata), motifs)
                    .forEach(rules -> mostTelling(rules).ifPresent(haul::add));
        }
    }

    /** For each value, the rules that may be significant. */
    private Collection<List<Association>> rivals(Comparison comparison, Map<BitSet, Motif> motifs) {
        return motifs.entrySet().stream()
                .flatMap(motif -> comparison.splits(motif.getKey()).stream()
                        .filter(split -> split.isPromising(inquiry.query().fdr()))
                        .flatMap(split -> Association.of(inquiry, motif.getValue(), split).stream()))
                .collect(Collectors.groupingBy(rule -> rule.split().value()))
                .values();
    }

    private static Optional<Candidate> mostTelling(List<Association> rivals) {
        return rivals.stream()
                .sorted(Association.STRONGEST_FIRST)
                .limit(rivals.get(0).cohort().design() == Cohort.Design.IMAGES ? 1 : MOST_RIVALS)
                .flatMap(rule -> rule.tested(rule.split().pValue()).stream())
                .reduce((best, next) -> isFarSurer(next, best) ? next : best);
    }

    private static boolean isFarSurer(Candidate candidate, Candidate other) {
        return Math.log(candidate.pValue()) < FAR_SURER * Math.log(other.pValue());
    }
}
