package org.juxta.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;

/** The order in which a query's objects are sought, and what is checked after each. Immutable. */
final class Plan {
    /** No object. */
    static final int NONE = -1;

    /** The object of a step is one of these codes to an earlier one. */
    record Link(int other, BitSet codes) {}

    /**
     * No further object for {@code role} is one of these codes to {@code other}.
     *
     * @param other an object of the match, another further one, or {@link #NONE} where the role must be absent outright
     */
    record Absence(int role, BitSet codes, int other) {}

    /**
     * The search for one object.
     *
     * @param twin an earlier object that the query cannot tell from this one, and whose actor must be the lower
     * @param twinsToCome how many later objects it cannot tell from this one
     * @param absences those that can be judged once this object is cast
     */
    record Step(int role, List<Link> links, int twin, int twinsToCome, List<Absence> absences) {}

    final Query query;
    final Facts facts;
    final int size;
    final List<Step> steps = new ArrayList<>();

    /** Those that depend on no object of a match. */
    final List<Absence> absences;

    /** For each object, how many of the query's have its label. */
    final int[] needed;

    private final Corpus corpus;
    private final List<Map<Integer, BitSet>> links = new ArrayList<>();
    private final List<Absence> allAbsences = new ArrayList<>();

    /**
     * Plans the first {@code clauseCount} clauses.
     *
     * @param pinned the object whose actor will be given, or {@link #NONE}
     */
    Plan(Corpus corpus, Query query, int clauseCount, int pinned) {
        this.corpus = corpus;
        this.query = query;
        List<Clause> clauses = query.clauses().subList(0, clauseCount);
        facts = new Facts(corpus, clauses);
        size = (int) clauses.stream()
                .filter(clause -> !clause.negated())
                .flatMap(clause -> clause.objects().stream())
                .distinct()
                .count();
        needed = new int[size];
        Arrays.setAll(needed, role -> (int) sharingLabelWith(role).count());
        IntStream.range(0, size).forEach(role -> links.add(new HashMap<>()));
        clauses.forEach(this::add);
        List<Integer> order = order(pinned);
        for (int at = 0; at < size; at++) {
            steps.add(step(order, at, pinned));
        }
        absences = dueAfter(NONE, order);
    }

    /** The labels that an image must have. */
    List<String> labels() {
        return query.objects().stream().limit(size).map(Query.Role::label).toList();
    }

    private void add(Clause clause) {
        if (clause instanceof Clause.Lone lone && lone.negated()) {
            allAbsences.add(new Absence(lone.object(), new BitSet(), NONE));
        } else if (clause instanceof Clause.Related pair) {
            boolean further = Math.max(pair.a(), pair.b()) >= size;
            BitSet codes = corpus.codes(pair.relation(), pair.negated() && !further);
            if (!further) {
                restrict(pair.a(), codes, pair.b());
                restrict(pair.b(), corpus.converses(codes), pair.a());
            } else if (pair.a() >= size) {
                allAbsences.add(new Absence(pair.a(), codes, pair.b()));
            } else {
                allAbsences.add(new Absence(pair.b(), corpus.converses(codes), pair.a()));
            }
        }
    }

    private void restrict(int role, BitSet codes, int other) {
        links.get(role).computeIfAbsent(other, unused -> codes).and(codes);
    }

    /** Always the object with the most links to those before it, so that a dead end shows early. */
    private List<Integer> order(int pinned) {
        List<Integer> order = new ArrayList<>();
        List<Integer> left = IntStream.range(0, size).boxed().collect(Collectors.toCollection(ArrayList::new));
        int[] linksBack = new int[size];
        Comparator<Integer> mostUrgent = Comparator.<Integer, Boolean>comparing(role -> role != pinned)
                .thenComparingInt(role -> -linksBack[role])
                .thenComparingInt(role -> -links.get(role).size());
        while (!left.isEmpty()) {
            Integer next = left.stream().min(mostUrgent).orElseThrow();
            left.remove(next);
            order.add(next);
            links.get(next).keySet().forEach(other -> linksBack[other]++);
        }
        return order;
    }

    private Step step(List<Integer> order, int at, int pinned) {
        int role = order.get(at);
        List<Link> back = links.get(role).entrySet().stream()
                .filter(link -> order.indexOf(link.getKey()) < at)
                .map(link -> new Link(link.getKey(), link.getValue()))
                .toList();
        int[] twins = sharingLabelWith(role)
                .filter(other -> other != role && other != pinned && role != pinned && areTwins(role, other))
                .toArray();
        // Twins tie in all that decides the order, so they come in the order of their numbers.
        int before = (int) IntStream.of(twins).filter(other -> other < role).count();
        return new Step(role, back, before == 0 ? NONE : twins[before - 1], twins.length - before, dueAfter(at, order));
    }

    private boolean areTwins(int a, int b) {
        Map<Integer, BitSet> swapped = new HashMap<>();
        links.get(a).forEach((other, codes) -> swapped.put(other == b ? a : other, codes));
        return swapped.equals(links.get(b)) && avoidedBy(a).equals(avoidedBy(b));
    }

    private Set<Map.Entry<String, BitSet>> avoidedBy(int role) {
        return allAbsences.stream()
                .filter(absence -> absence.other() == role)
                .map(absence -> Map.entry(label(absence.role()), absence.codes()))
                .collect(Collectors.toSet());
    }

    private List<Absence> dueAfter(int step, List<Integer> order) {
        return allAbsences.stream()
                .filter(absence -> IntStream.range(0, size)
                                .filter(at -> dependsOn(absence, order.get(at)))
                                .max()
                                .orElse(NONE)
                        == step)
                .toList();
    }

    /** An object of the match is no further one. And under a radius, a lone further one is near them all. */
    private boolean dependsOn(Absence absence, int role) {
        return role == absence.other()
                || label(role).equals(label(absence.role()))
                || (absence.other() >= size && label(role).equals(label(absence.other())))
                || (absence.other() == NONE && corpus.neighbours.isPresent());
    }

    private IntStream sharingLabelWith(int role) {
        return IntStream.range(0, size).filter(other -> label(other).equals(label(role)));
    }

    private String label(int role) {
        return query.objects().get(role).label();
    }
}
