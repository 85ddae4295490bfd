package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Group;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.descriptor.DescriptorItem;

/** Drops the significant rules about one descriptor that others explain. */
final class Explanations {
    /** More patterns at once leave too few scenes that are alike in all. */
    private static final int MOST_TOGETHER = 3;

    private final ToDoubleFunction<Candidate> bar;
    private final List<Candidate> kept = new ArrayList<>();
    private final List<Explainer> layouts = new ArrayList<>();

    /** @param scenes by their index, those with the rule's pattern */
    private record Explainer(Association rule, BitSet scenes) {}

    private Explanations(ToDoubleFunction<Candidate> bar) {
        this.bar = bar;
    }

    /** @param bar the p-value that a rule must keep when another is allowed for */
    static List<Candidate> unexplained(List<Candidate> significant, ToDoubleFunction<Candidate> bar) {
        Explanations explanations = new Explanations(bar);
        with(Motif.Abundance.class, significant).stream()
                .collect(Collectors.groupingBy(
                        candidate -> Association.in(candidate).split().value()))
                .values()
                .forEach(explanations::keepAbundance);
        explanations.keepBags(with(Motif.Bag.class, significant));
        with(Motif.Layout.class, significant).stream()
                .sorted(Comparator.comparing(
                        Association::in,
                        Comparator.<Association>comparingInt(
                                        rule -> rule.motif().labels().size())
                                .thenComparing(Association.STRONGEST_FIRST)
                                .thenComparingInt(rule -> rule.split().value())
                                .thenComparing(rule -> rule.motif().text(rule.inquiry()))))
                .forEach(explanations::keepLayout);
        return explanations.kept;
    }

    private static List<Candidate> with(Class<? extends Motif> form, List<Candidate> candidates) {
        return candidates.stream()
                .filter(candidate -> form.isInstance(Association.in(candidate).motif()))
                .toList();
    }

    private static boolean isTotal(Candidate candidate) {
        return Association.in(candidate).motif().labels().isEmpty();
    }

    private static int label(Candidate abundance) {
        return Association.in(abundance).motif().labels().get(0);
    }

    /**
     * Where a value has more objects in all, a label stays if it says so more surely, or if its share is higher too.
     * The total stays if the other labels are more plentiful as well.
     */
    private void keepAbundance(List<Candidate> ofOneValue) {
        Optional<Candidate> total =
                ofOneValue.stream().filter(Explanations::isTotal).findAny();
        List<Candidate> own = ofOneValue.stream()
                .filter(candidate -> !isTotal(candidate))
                .filter(candidate -> total.isEmpty()
                        || candidate.pValue() < total.get().pValue()
                        || isHigher(
                                candidate,
                                site -> AbundanceSearch.count(site, label(candidate))
                                        / Math.max(1.0, site.scene().size())))
                .toList();
        kept.addAll(own);
        Set<Integer> labels = own.stream().map(Explanations::label).collect(Collectors.toSet());
        total.filter(candidate -> own.isEmpty()
                        || isHigher(
                                candidate,
                                site -> site.groups().stream()
                                        .filter(group -> !labels.contains(group.label()))
                                        .mapToInt(Group::size)
                                        .sum()))
                .ifPresent(kept::add);
    }

    private boolean isHigher(Candidate candidate, ToDoubleFunction<Site> amount) {
        Association rule = Association.in(candidate);
        return new Amounts(rule.cohort(), amount).pValue(rule.split().value()) <= bar.applyAsDouble(candidate);
    }

    /** More objects in all bring more labels together. */
    private void keepBags(List<Candidate> bags) {
        Set<DescriptorItem> crowded = kept.stream()
                .filter(Explanations::isTotal)
                .map(candidate -> Association.in(candidate).item())
                .collect(Collectors.toSet());
        bags.stream()
                .filter(bag -> !crowded.contains(Association.in(bag).item())
                        || holdsGiven(bag, site -> site.scene().size()))
                .forEach(kept::add);
    }

    /** It must hold given each arrangement of its labels that was kept before it, and given the first few together. */
    private void keepLayout(Candidate candidate) {
        Association rule = Association.in(candidate);
        List<Explainer> explainers = layouts.stream()
                .filter(explainer -> rule.motif()
                        .labels()
                        .containsAll(explainer.rule().motif().labels()))
                .toList();
        if (explainers.stream().noneMatch(explainer -> isMirror(explainer.rule(), rule))
                && (explainers.size() < 2
                        || holdsGiven(
                                candidate, presence(explainers.subList(0, Math.min(MOST_TOGETHER, explainers.size())))))
                && explainers.stream().allMatch(explainer -> holdsGiven(candidate, presence(List.of(explainer))))) {
            kept.add(candidate);
            BitSet scenes = new BitSet();
            List<Site> sites = rule.split().comparison().strata().sites();
            rule.split().holders().stream()
                    .forEach(at -> scenes.set(sites.get(at).index()));
            layouts.add(new Explainer(rule, scenes));
        }
    }

    /** The same objects and the same value, or the other of two values. */
    private static boolean isMirror(Association a, Association b) {
        return a.sortedLabels().equals(b.sortedLabels())
                && (a.cohort().valueCount() == 2 || a.item().equals(b.item()));
    }

    /** A bit for each explainer whose pattern a scene has. */
    private static ToIntFunction<Site> presence(List<Explainer> explainers) {
        return site -> {
            int bits = 0;
            for (Explainer explainer : explainers) {
                bits = 2 * bits + (explainer.scenes().get(site.index()) ? 1 : 0);
            }
            return bits;
        };
    }

    private boolean holdsGiven(Candidate candidate, ToIntFunction<Site> feature) {
        Comparison.Split split = Association.in(candidate).split();
        Comparison comparison = split.comparison();
        return new Comparison(comparison.cohort(), comparison.strata().splitBy(feature))
                .split(split.holders(), split.value())
                .filter(given -> given.pValue() <= bar.applyAsDouble(candidate))
                .isPresent();
    }
}
