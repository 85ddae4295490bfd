package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.juxta.rules.chance.Total;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/**
 * Finds the labels that together go with a value of a descriptor. Each object is tested among the scenes that have the
 * others, so a bag passes only if it improves on all its parts.
 */
final class BagSearch {
    static final int MOST_SIZE = 4;

    private final Inquiry inquiry;
    private final List<Cohort> cohorts;
    private final Census census;
    private final int mostSize;
    /** For each label, the scenes that have it once or more, twice or more, and so on. */
    private final Map<Integer, List<BitSet>> having = new HashMap<>();

    BagSearch(Inquiry inquiry, List<Cohort> cohorts, Census census) {
        this.inquiry = inquiry;
        this.cohorts = cohorts;
        this.census = census;
        mostSize = Math.min(MOST_SIZE, inquiry.query().maxSize());
        census.labels()
                .forEach(label -> having.put(
                        label,
                        IntStream.rangeClosed(1, mostSize)
                                .mapToObj(times -> census.having(label, times))
                                .toList()));
    }

    Tested test() {
        return Haul.of(
                inquiry.job(), "testing labels together", census.labels(), (label, haul) -> grow(List.of(label), haul));
    }

    private void grow(List<Integer> parent, Haul haul) {
        int room = mostSize - parent.size();
        if (room == 0 || inquiry.missingLabels(parent) > room) {
            return;
        }
        inquiry.job().check();
        List<Integer> labels = census.labels();
        int parentCount = scenes(parent).cardinality();
        for (int last : labels.subList(labels.indexOf(parent.get(parent.size() - 1)), labels.size())) {
            List<Integer> bag = Stream.concat(parent.stream(), Stream.of(last)).toList();
            BitSet scenes = scenes(bag);
            if (census.isCommon(scenes)) {
                // One label is a matter of abundance, and what always comes with the parent adds nothing to it.
                if (last != bag.get(0) && scenes.cardinality() < parentCount && inquiry.missingLabels(bag) == 0) {
                    test(bag, scenes, haul);
                }
                grow(bag, haul);
            }
        }
    }

    private BitSet scenes(List<Integer> bag) {
        return bag.stream()
                .map(label -> Objects.requireNonNull(having.get(label)).get(Collections.frequency(bag, label) - 1))
                .reduce(BagSearch::both)
                .orElseThrow();
    }

    private static BitSet both(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.and(b);
        return both;
    }

    private void test(List<Integer> bag, BitSet scenes, Haul haul) {
        List<BitSet> parts = new ArrayList<>();
        for (Integer label : Set.copyOf(bag).stream().sorted().toList()) {
            List<Integer> others = new ArrayList<>(bag);
            others.remove(label);
            parts.add(scenes(others));
        }
        for (Cohort cohort : cohorts) {
            haul.count(cohort.values().size());
            for (int value : cohort.values()) {
                if (parts.stream().allMatch(part -> isPromising(cohort, value, scenes, part))) {
                    weakest(
                                    new Motif.Bag(bag),
                                    parts.stream()
                                            .map(part -> split(cohort, value, scenes, part))
                                            .toList())
                            .ifPresent(haul::add);
                }
            }
        }
    }

    /** Judges by four counts, which spares most bags a pass over their scenes. */
    private boolean isPromising(Cohort cohort, int value, BitSet scenes, BitSet part) {
        int count = both(scenes, cohort.placesWith(value)).cardinality();
        if (count < cohort.leastCount()) {
            return false;
        }
        HypergeometricDistribution law = Total.draws(
                both(part, cohort.places()).cardinality(),
                both(part, cohort.placesWith(value)).cardinality(),
                both(scenes, cohort.places()).cardinality());
        return Comparison.isPromising(
                (count - law.getNumericalMean()) / Math.sqrt(law.getNumericalVariance()),
                inquiry.query().fdr());
    }

    private Optional<Comparison.Split> split(Cohort cohort, int value, BitSet scenes, BitSet part) {
        int[] places = part.stream().toArray();
        BitSet holders = new BitSet();
        IntStream.range(0, places.length).filter(at -> scenes.get(places[at])).forEach(holders::set);
        Strata strata =
                Strata.of(IntStream.of(places).mapToObj(inquiry.sites()::get).toList());
        return new Comparison(cohort, strata).split(holders, value);
    }

    /** The rule with the highest expectation and p-value that any of its parts gives it. */
    private Optional<Candidate> weakest(Motif bag, List<Optional<Comparison.Split>> byPart) {
        List<Comparison.Split> splits =
                byPart.stream().flatMap(Optional::stream).toList();
        if (splits.size() < byPart.size()) {
            return Optional.empty();
        }
        return Association.of(
                        inquiry, bag, Collections.max(splits, Comparator.comparingDouble(Comparison.Split::expected)))
                .flatMap(rule -> rule.tested(splits.stream()
                        .mapToDouble(Comparison.Split::pValue)
                        .max()
                        .orElse(1)));
    }
}
