package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.juxta.api.pattern.MetaRules;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily.Tested;
import org.juxta.rules.inquiry.Site;

/**
 * Finds the values of descriptors that go with more objects, of one label or of all. The test takes in all counts at
 * once; the rule then names the count that parts the groups best.
 */
final class AbundanceSearch {
    private static final int ANY = Motif.Abundance.ANY;
    private static final int MOST_THRESHOLDS = 64;

    private final Inquiry inquiry;
    private final List<Cohort> cohorts;

    AbundanceSearch(Inquiry inquiry, List<Cohort> cohorts) {
        this.inquiry = inquiry;
        this.cohorts = cohorts;
    }

    Tested test(Census census) {
        List<Integer> labels = census.labels().stream()
                .filter(label -> inquiry.missingLabels(List.of(label)) == 0)
                .collect(Collectors.toCollection(ArrayList::new));
        MetaRules.Resolved metaRules = inquiry.metaRules();
        if (inquiry.scenes().labels().size() > 1
                && metaRules.requiredLabels().isEmpty()
                && metaRules.excludedLabels().isEmpty()) {
            labels.add(ANY);
        }
        List<Comparison> comparisons = cohorts.stream()
                .map(cohort -> new Comparison(cohort, Strata.of(cohort.sites())))
                .toList();
        return Haul.of(inquiry.job(), "testing abundance", labels, (label, haul) -> {
            int[] counts = census.counts(label);
            comparisons.forEach(comparison -> test(label, new Amounts(comparison.cohort(), counts), comparison, haul));
        });
    }

    /** The objects of a scene with a label, or with {@link Motif.Abundance#ANY}. */
    static int count(Site site, int label) {
        return label == ANY ? site.scene().size() : site.count(label);
    }

    private void test(int label, Amounts amounts, Comparison comparison, Haul haul) {
        inquiry.job().check();
        int[] thresholds = amounts.thresholds(MOST_THRESHOLDS);
        haul.count(thresholds.length == 0 ? 0 : comparison.cohort().values().size());
        Map<Integer, List<Association>> rivals = new TreeMap<>();
        for (int least : thresholds) {
            Motif motif = new Motif.Abundance(
                    label, least, label != ANY && least <= inquiry.query().maxSize());
            for (Comparison.Split split : comparison.splits(amounts.reaching(least))) {
                if (split.isPromising(inquiry.query().fdr())) {
                    Association.of(inquiry, motif, split)
                            .ifPresent(rivals.computeIfAbsent(split.value(), unused -> new ArrayList<>())::add);
                }
            }
        }
        rivals.forEach((value, rules) -> {
            if (!rules.isEmpty() && amounts.mean(value, true) > amounts.mean(value, false)) {
                double pValue = amounts.pValue(value);
                rules.stream()
                        .sorted(Association.STRONGEST_FIRST)
                        .flatMap(rule -> rule.tested(Math.max(pValue, guard(rule.split()))).stream())
                        .findFirst()
                        .ifPresent(haul::add);
            }
        });
    }

    /** A unit of many images has a rare label more often than a unit of few, so the images must agree. */
    private static double guard(Comparison.Split split) {
        Comparison comparison = split.comparison();
        return comparison.cohort().design() == Cohort.Design.IMAGES ? 0 : comparison.acrossImages(split);
    }
}
