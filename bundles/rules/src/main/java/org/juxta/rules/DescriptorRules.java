package org.juxta.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.juxta.rules.RuleFamily.Tested;

/** The families of image rules between a pattern and a descriptor: abundance, bags, pairs and triples. */
final class DescriptorRules {
    private final Inquiry inquiry;
    private final List<Tested> others;
    private final List<Cohort> cohorts;
    private final List<Tested> ofLabels = new ArrayList<>();
    private final List<Tested> ofLayouts = new ArrayList<>();

    private DescriptorRules(Inquiry inquiry, List<Tested> others) {
        this.inquiry = inquiry;
        this.others = others;
        cohorts = Cohorts.of(inquiry);
    }

    /**
     * The other families followed by these. A rule about a descriptor must be significant without the others'
     * discoveries, or else many true rules about placement would let false differences between groups through.
     */
    static List<Tested> after(List<Tested> others, Inquiry inquiry) {
        return Stream.concat(others.stream(), new DescriptorRules(inquiry, others).test().stream())
                .toList();
    }

    private List<Tested> test() {
        search(cohorts.stream().filter(cohort -> !cohort.values().isEmpty()).toList());
        List<Tested> families =
                Stream.concat(ofLabels.stream(), ofLayouts.stream()).toList();
        families = significant(families);
        Map<Object, Double> bars = new HashMap<>();
        families.forEach(family -> family.candidates()
                .forEach(candidate -> bars.put(candidate.claim().subject(), bar(family))));
        Set<Candidate> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Cohort cohort : cohorts) {
            kept.addAll(Explanations.unexplained(
                    about(cohort, families),
                    candidate -> Math.max(
                            candidate.pValue(),
                            bars.getOrDefault(candidate.claim().subject(), 0.0))));
        }
        List<Tested> findings = significant(only(families, kept));
        cohorts.forEach(cohort -> noteFewUnits(cohort, about(cohort, findings)));
        return findings;
    }

    private void search(List<Cohort> testable) {
        if (testable.isEmpty()) {
            return;
        }
        int maxSize = inquiry.query().maxSize();
        if (inquiry.metaRules().requiredRelations().isEmpty()) {
            List<Setting> singles = Setting.anchors(inquiry.sites()).values().stream()
                    .filter(single -> !inquiry.metaRules().excludedLabels().contains(single.anchor()))
                    .filter(single -> isCommon(single, testable))
                    .toList();
            ofLabels.add(new AbundanceSearch(inquiry, testable).test(singles));
            ofLabels.add(new BagSearch(inquiry, testable, singles).test());
        }
        if (inquiry.hasModel() && maxSize >= 2) {
            // Relating whole scenes is what reports a faulty model.
            inquiry.model().relate(inquiry.scenes());
            LayoutSearch layouts = new LayoutSearch(inquiry, testable);
            ofLayouts.add(layouts.testPairs());
            ofLayouts.add(maxSize >= LayoutSearch.MOST_SIZE ? layouts.testTriples() : Tested.NOTHING);
        }
        if (maxSize > (inquiry.hasModel() ? LayoutSearch.MOST_SIZE : BagSearch.MOST_SIZE)) {
            inquiry.job()
                    .note("rules about descriptors have at most " + BagSearch.MOST_SIZE + " objects, or "
                            + LayoutSearch.MOST_SIZE + " in an arrangement");
        }
    }

    /** Whether enough scenes and units have some labels. It does not look at their descriptors, so biases no test. */
    static boolean isCommon(Setting setting, List<Cohort> cohorts) {
        return setting.sites().size() >= leastCount(cohorts)
                && Site.unitCount(setting.sites()) >= Inquiry.LEAST_WITNESSES;
    }

    /** The least count of a rule about any of these descriptors. */
    static long leastCount(List<Cohort> cohorts) {
        return cohorts.stream().mapToLong(Cohort::leastCount).min().orElse(1);
    }

    private List<Tested> significant(List<Tested> families) {
        Stream<Tested> shares = others.stream().map(family -> new Tested(family.tests(), List.of()));
        Set<Candidate> passed = Collections.newSetFromMap(new IdentityHashMap<>());
        Discovery.among(
                        Stream.concat(shares, families.stream()).toList(),
                        inquiry.query().fdr())
                .forEach(discovery -> passed.add(discovery.candidate()));
        return only(families, passed);
    }

    private static List<Tested> only(List<Tested> families, Set<Candidate> kept) {
        return families.stream()
                .map(family -> new Tested(
                        family.tests(),
                        family.candidates().stream().filter(kept::contains).toList()))
                .toList();
    }

    private static List<Candidate> about(Cohort cohort, List<Tested> families) {
        return families.stream()
                .flatMap(family -> family.candidates().stream())
                .filter(candidate -> Association.in(candidate).item().key().equals(cohort.key()))
                .toList();
    }

    /** The p-value at which a rule of a family is significant on its own. */
    private double bar(Tested family) {
        long shares = Stream.of(others, ofLabels, ofLayouts)
                .flatMap(List::stream)
                .filter(any -> any.tests() > 0)
                .count();
        return inquiry.query().fdr() / ((double) family.tests() * shares);
    }

    private void noteFewUnits(Cohort cohort, List<Candidate> findings) {
        double lowest =
                cohort.values().stream().mapToDouble(cohort::lowestP).min().orElse(1);
        boolean layoutsOut = isOutOfReach(lowest, ofLayouts)
                && findings.stream().noneMatch(found -> Association.in(found).motif() instanceof Motif.Layout);
        List<Tested> all = Stream.concat(ofLabels.stream(), ofLayouts.stream()).toList();
        boolean allOut = cohort.values().isEmpty() || (findings.isEmpty() && isOutOfReach(lowest, all));
        if (allOut || layoutsOut) {
            inquiry.job()
                    .note(String.format(
                            Locale.ROOT,
                            "too few units for any finding about %s%s: %,d %s over %,d values",
                            allOut ? "" : "arrangements and ",
                            cohort.key(),
                            cohort.unitCount(),
                            inquiry.scenes().unitKey().map(key -> "by " + key).orElse("images"),
                            cohort.valueCount()));
        }
    }

    private boolean isOutOfReach(double pValue, List<Tested> families) {
        List<Tested> tested =
                families.stream().filter(family -> family.tests() > 0).toList();
        return !tested.isEmpty() && tested.stream().allMatch(family -> pValue > bar(family));
    }
}
