package org.juxta.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.juxta.rules.RuleFamily.Tested;

/**
 * Finds the labels that together go with a value of a descriptor. Each object is tested among the scenes that have the
 * others, so a bag passes only if it improves on all its parts.
 */
final class BagSearch {
    static final int MOST_SIZE = 4;

    private final Inquiry inquiry;
    private final List<Cohort> cohorts;
    private final Map<Integer, Setting> singles;
    private final int mostSize;

    /** @param singles for each label worth testing, its scenes */
    BagSearch(Inquiry inquiry, List<Cohort> cohorts, List<Setting> singles) {
        this.inquiry = inquiry;
        this.cohorts = cohorts;
        this.singles = singles.stream().collect(Collectors.toMap(Setting::anchor, single -> single));
        mostSize = Math.min(MOST_SIZE, inquiry.query().maxSize());
    }

    Tested test() {
        return Haul.of(inquiry.job(), "testing labels together", List.copyOf(singles.values()), this::grow);
    }

    private void grow(Setting parent, Haul haul) {
        int room = mostSize - parent.labels().size();
        if (room == 0 || inquiry.missingLabels(parent.labels()) > room) {
            return;
        }
        inquiry.job().check();
        Strata scenes = Strata.of(parent.sites());
        List<Comparison> comparisons =
                cohorts.stream().map(cohort -> new Comparison(cohort, scenes)).toList();
        for (Setting bag : parent.extensions()) {
            int last = bag.labels().get(parent.labels().size());
            boolean mixed = last != bag.anchor();
            // What comes with the parent every time adds nothing to it.
            boolean implied = bag.sites().size() == parent.sites().size();
            if (last < bag.anchor() || !singles.containsKey(last) || !Cohorts.isCommon(bag, cohorts)) {
                continue;
            }
            if (mixed && !implied && inquiry.missingLabels(bag.labels()) == 0) {
                BitSet holders = holders(scenes, bag);
                comparisons.forEach(comparison -> test(bag, comparison, holders, haul));
            }
            grow(bag, haul);
        }
    }

    private void test(Setting bag, Comparison comparison, BitSet holders, Haul haul) {
        Cohort cohort = comparison.cohort();
        haul.count(cohort.values().size());
        for (Comparison.Split split : comparison.splits(holders)) {
            if (split.isPromising(inquiry.query().fdr())) {
                weakest(bag, split).ifPresent(haul::add);
            }
        }
    }

    /** The rule with the highest expectation and p-value that any of its parts gives it. */
    private Optional<Candidate> weakest(Setting bag, Comparison.Split givenParent) {
        List<Comparison.Split> splits = new ArrayList<>(List.of(givenParent));
        List<Integer> roles = bag.roles();
        for (Integer label : roles.subList(0, roles.size() - 1)) {
            List<Integer> others = new ArrayList<>(bag.labels());
            others.remove(label);
            Setting part = Objects.requireNonNull(singles.get(others.get(0)));
            for (int next : others.subList(1, others.size())) {
                part = part.extendedBy(next);
            }
            Strata scenes = Strata.of(part.sites());
            Optional<Comparison.Split> split = new Comparison(
                            givenParent.comparison().cohort(), scenes)
                    .split(holders(scenes, bag), givenParent.value())
                    .filter(found -> found.isPromising(inquiry.query().fdr()));
            if (split.isEmpty()) {
                return Optional.empty();
            }
            splits.add(split.get());
        }
        Comparison.Split weakest = Collections.max(splits, Comparator.comparingDouble(Comparison.Split::expected));
        return Association.of(inquiry, new Motif.Bag(bag.labels()), weakest)
                .flatMap(rule -> rule.tested(splits.stream()
                        .mapToDouble(Comparison.Split::pValue)
                        .max()
                        .orElse(1)));
    }

    /** The bag's scenes are among the others, in the same order. */
    private static BitSet holders(Strata scenes, Setting bag) {
        BitSet holders = new BitSet();
        int at = 0;
        for (Site site : bag.sites()) {
            while (scenes.sites().get(at).scene().index() != site.scene().index()) {
                at++;
            }
            holders.set(at);
        }
        return holders;
    }
}
