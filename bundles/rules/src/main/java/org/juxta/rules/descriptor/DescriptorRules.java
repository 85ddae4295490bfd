package org.juxta.rules.descriptor;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Discovery;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/** The families of image rules between a pattern and a descriptor: abundance, bags, pairs and triples. */
public final class DescriptorRules {
    private enum Family {
        ABUNDANCE,
        BAGS,
        PAIRS,
        TRIPLES
    }

    private final Inquiry inquiry;
    private final List<Tested> others;
    private final List<Cohort> cohorts;
    /** Those that have tested anything. */
    private final Map<Family, Tested> families = new EnumMap<>(Family.class);

    private DescriptorRules(Inquiry inquiry, List<Tested> others) {
        this.inquiry = inquiry;
        this.others = others.stream().filter(family -> family.tests() > 0).toList();
        cohorts = Cohorts.of(inquiry);
    }

    /**
     * The other families followed by these. A rule about a descriptor must be significant without the others'
     * discoveries, or else many true rules about placement would let false differences between groups through.
     */
    public static List<Tested> after(List<Tested> others, Inquiry inquiry) {
        return Stream.concat(others.stream(), new DescriptorRules(inquiry, others).test().stream())
                .toList();
    }

    private Collection<Tested> test() {
        search(cohorts.stream().filter(cohort -> !cohort.values().isEmpty()).toList());
        families.values().removeIf(family -> family.tests() == 0);
        Set<Family> sought = Set.copyOf(families.keySet());
        dropHopeless();
        keepSignificant();
        keep(cohorts.stream().flatMap(cohort -> Explanations.unexplained(about(cohort), this::bar).stream()));
        keepSignificant();
        cohorts.forEach(cohort -> noteFewUnits(cohort, sought));
        return families.values();
    }

    private void search(List<Cohort> testable) {
        if (testable.isEmpty()) {
            return;
        }
        int maxSize = inquiry.query().maxSize();
        if (inquiry.metaRules().requiredRelations().isEmpty()) {
            Census census = new Census(inquiry, Cohorts.leastCount(testable));
            families.put(Family.ABUNDANCE, new AbundanceSearch(inquiry, testable).test(census));
            families.put(Family.BAGS, new BagSearch(inquiry, testable, census).test());
        }
        if (inquiry.hasModel() && maxSize >= 2) {
            // Relating whole scenes is what reports a faulty model.
            inquiry.model().relate(inquiry.scenes());
            LayoutSearch layouts = new LayoutSearch(inquiry, testable);
            families.put(Family.PAIRS, layouts.testPairs());
            families.put(Family.TRIPLES, layouts.testTriples());
        }
        if (maxSize > (inquiry.hasModel() ? LayoutSearch.MOST_SIZE : BagSearch.MOST_SIZE)) {
            inquiry.job()
                    .note("rules about descriptors have at most " + BagSearch.MOST_SIZE + " objects, or "
                            + LayoutSearch.MOST_SIZE + " in an arrangement");
        }
    }

    /**
     * A family in which not even the most extreme outcome would pass gives up its rules, and its share of the rate with
     * them, as in Tarone's procedure. That looks at the sizes of the groups alone. The smallest family always stays.
     */
    private void dropHopeless() {
        double lowest = cohorts.stream().mapToDouble(Cohort::lowestP).min().orElse(1);
        families.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().tests()))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(family -> {
                    if (families.size() > 1 && lowest > bar(family)) {
                        families.remove(family);
                    }
                });
    }

    private void keepSignificant() {
        Stream<Tested> shares = others.stream().map(family -> new Tested(family.tests(), List.of()));
        List<Tested> all = Stream.concat(shares, families.values().stream()).toList();
        keep(Discovery.among(all, inquiry.query().fdr()).stream().map(Discovery::candidate));
    }

    private void keep(Stream<Candidate> candidates) {
        Set<Candidate> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        candidates.forEach(kept::add);
        families.replaceAll((family, tested) -> new Tested(
                tested.tests(),
                tested.candidates().stream().filter(kept::contains).toList()));
    }

    private List<Candidate> about(Cohort cohort) {
        return families.values().stream()
                .flatMap(family -> family.candidates().stream())
                .filter(candidate -> Association.in(candidate).item().key().equals(cohort.key()))
                .toList();
    }

    private static Family family(Candidate candidate) {
        Motif motif = Association.in(candidate).motif();
        if (motif instanceof Motif.Layout) {
            return motif.labels().size() == 2 ? Family.PAIRS : Family.TRIPLES;
        }
        return motif instanceof Motif.Bag ? Family.BAGS : Family.ABUNDANCE;
    }

    /** The p-value at which a rule of a family is significant on its own; 0 for a family that was dropped. */
    private double bar(Family family) {
        Tested tested = families.get(family);
        return tested == null ? 0 : inquiry.query().fdr() / tested.tests() / (others.size() + families.size());
    }

    /** A p-value at which a significant rule is sure to stay so. */
    private double bar(Candidate significant) {
        return Math.max(significant.pValue(), bar(family(significant)));
    }

    private void noteFewUnits(Cohort cohort, Set<Family> sought) {
        Set<Family> found = about(cohort).stream().map(DescriptorRules::family).collect(Collectors.toSet());
        List<Family> tooLarge = sought.stream()
                .filter(family -> !found.contains(family) && cohort.lowestP() > bar(family))
                .toList();
        boolean any = cohort.values().isEmpty() || (!sought.isEmpty() && tooLarge.size() == sought.size());
        if (any || (tooLarge.contains(Family.PAIRS) && !found.contains(Family.TRIPLES))) {
            inquiry.job()
                    .note(String.format(
                            Locale.ROOT,
                            "too few units %s %s (%,d %s, %,d values)",
                            any ? "for any finding about" : "to link an arrangement to",
                            cohort.key(),
                            cohort.unitCount(),
                            inquiry.scenes().unitKey().isPresent() ? "units" : "images",
                            cohort.valueCount()));
        }
    }
}
