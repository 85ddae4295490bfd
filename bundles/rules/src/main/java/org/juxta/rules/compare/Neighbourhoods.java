package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.neighbour.CliqueCounts;
import org.juxta.rules.neighbour.Crowd;
import org.juxta.rules.neighbour.Multisets;

/** The lift of each neighbourhood of two to four objects, for each member of a panel. */
final class Neighbourhoods {
    private static final List<Trait.Family> FAMILIES =
            List.of(Trait.Family.PAIRS, Trait.Family.TRIPLES, Trait.Family.QUADRUPLES);

    private final Inquiry inquiry;
    private final Panel panel;
    private final List<Integer> labels;
    /** For each label, the counts of the plots that have it. */
    private final Map<Integer, List<CliqueCounts>> byLabel = new TreeMap<>();
    /** Those that enough members could have, by their rising labels. */
    private final Map<List<Integer>, Lifts> lifts = new LinkedHashMap<>();

    Neighbourhoods(Inquiry inquiry, Panel panel, Crowd crowd) {
        this.inquiry = inquiry;
        this.panel = panel;
        Job job = inquiry.job();
        int mostSize = Math.min(Crowd.MOST_SIZE, inquiry.query().maxSize());
        crowd.study(
                job,
                "counting neighbourhoods",
                plot -> new CliqueCounts(plot, mostSize, crowd.radius(), job),
                (plot, counts) -> {
                    for (int kind = 0; kind < plot.kindCount() && panel.memberOf(plot.site()) != Panel.NONE; kind++) {
                        byLabel.computeIfAbsent(plot.label(kind), first -> new ArrayList<>())
                                .add(counts);
                    }
                });
        labels = List.copyOf(byLabel.keySet());
        List<List<Integer>> level = labels.stream().map(List::of).toList();
        for (int size = 2; size <= mostSize; size++) {
            List<List<Integer>> longer =
                    level.stream().flatMap(this::extensions).toList();
            @Nullable Lifts[] sums = new Lifts[longer.size()];
            job.parallel("summing units", sums.length, at -> {
                Lifts sum = sum(longer.get(at));
                sums[at] = sum.isTestable(panel) ? sum : null;
            });
            for (int at = 0; at < sums.length; at++) {
                Lifts sum = sums[at];
                if (sum != null) {
                    lifts.put(longer.get(at), sum);
                }
            }
            level = longer.stream().filter(lifts::containsKey).toList();
        }
    }

    private Stream<List<Integer>> extensions(List<Integer> shorter) {
        return labels.stream()
                .filter(label -> label >= shorter.get(shorter.size() - 1))
                .map(label -> Multisets.with(shorter, label))
                .filter(set -> set.size() == 2
                        || set.stream().allMatch(label -> lifts.containsKey(Multisets.without(set, label))));
    }

    private Lifts sum(List<Integer> set) {
        Lifts sum = new Lifts(panel.members().size());
        for (CliqueCounts counts : byLabel.getOrDefault(set.get(0), List.of())) {
            counts.plot()
                    .kindsOf(set)
                    .ifPresent(kinds -> sum.add(
                            panel.memberOf(counts.plot().site()),
                            counts.observed(kinds),
                            counts.shuffled(kinds),
                            counts.scattered(kinds)));
        }
        return sum;
    }

    List<List<Integer>> allowed() {
        return lifts.keySet().stream().filter(inquiry::allows).toList();
    }

    Trait trait(List<Integer> set) {
        List<String> names = inquiry.names(set);
        return of(set).trait(
                        FAMILIES.get(set.size() - 2),
                        set,
                        inquiry.notation().cast(names).arrangement(set.size(), List.of()),
                        names,
                        () -> parts(set));
    }

    private Lifts of(List<Integer> set) {
        return Objects.requireNonNull(lifts.get(set));
    }

    /**
     * Parts can explain a larger neighbourhood in two ways. Each gathers on its own and meets the last object by chance,
     * so that their excesses add. Or two of them share objects, so that their lifts multiply.
     */
    private List<Trait.Check> parts(List<Integer> set) {
        if (set.size() == 2) {
            return List.of();
        }
        List<List<Integer>> parts =
                set.stream().map(label -> Multisets.without(set, label)).toList();
        List<Lifts> accompanied =
                parts.stream().map(part -> withBystander(part, set)).toList();
        List<Trait.Check> checks = new ArrayList<>();
        checks.add(of(set).beyond(member -> 1
                + accompanied.stream()
                        .mapToDouble(part -> part.lift(member) - 1)
                        .sum()));
        for (int second = 1; second < set.size(); second++) {
            for (int first = 0; first < second; first++) {
                Lifts one = of(parts.get(first));
                Lifts other = of(parts.get(second));
                List<Integer> shared = Multisets.without(parts.get(first), set.get(second));
                checks.add(of(set).beyond(member -> one.lift(member)
                        * other.lift(member)
                        / (shared.size() < 2 ? 1 : of(shared).lift(member))));
            }
        }
        return checks;
    }

    /** A part with any object that has no role. Close neighbours have more of those in common than distant ones. */
    private Lifts withBystander(List<Integer> part, List<Integer> set) {
        List<Lifts> found = labels.stream()
                .filter(label -> !set.contains(label))
                .map(label -> Multisets.with(part, label))
                .map(longer -> lifts.containsKey(longer) ? of(longer) : sum(longer))
                .toList();
        Lifts sum = new Lifts(panel.members().size());
        found.forEach(sum::add);
        return found.isEmpty() ? of(part) : sum;
    }
}
