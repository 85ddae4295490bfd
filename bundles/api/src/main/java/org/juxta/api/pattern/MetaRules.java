package org.juxta.api.pattern;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.relation.Vocabulary;

/**
 * What every pattern or rule must have, and what none may have, by name. A name is a label, or any name of a relation
 * that a query can use. Where it could be either, it is written {@code label:NAME} or {@code relation:NAME}.
 */
public record MetaRules(List<String> require, List<String> exclude) {
    public static final MetaRules NONE = new MetaRules(List.of(), List.of());

    private static final String LABEL = "label:";
    private static final String RELATION = "relation:";

    public MetaRules {
        require = List.copyOf(require);
        exclude = List.copyOf(exclude);
    }

    /**
     * The names as numbers. A pair can be read from either end, so each set of codes holds its converses.
     *
     * @param requiredRelations for each required name, the codes of which some pair must have one
     */
    public record Resolved(
            Set<Integer> requiredLabels,
            List<Set<Integer>> requiredRelations,
            Set<Integer> excludedLabels,
            Set<Integer> excludedRelations)
            implements Serializable {
        public Resolved {
            requiredLabels = Set.copyOf(requiredLabels);
            requiredRelations = requiredRelations.stream().map(Set::copyOf).toList();
            excludedLabels = Set.copyOf(excludedLabels);
            excludedRelations = Set.copyOf(excludedRelations);
        }
    }

    /**
     * Looks the names up among a collection's labels and a model's relations.
     *
     * @throws InputException if a name is unknown, ambiguous, or both required and excluded
     */
    public Resolved resolve(List<String> labels, Vocabulary vocabulary) {
        require.stream().filter(exclude::contains).findFirst().ifPresent(name -> {
            throw new InputException("'" + name + "' is both required and excluded");
        });
        Set<Integer> requiredLabels = new TreeSet<>();
        List<Set<Integer>> requiredRelations = new ArrayList<>();
        Set<Integer> excludedLabels = new TreeSet<>();
        List<Set<Integer>> excludedRelations = new ArrayList<>();
        require.forEach(name -> lookUp(name, labels, vocabulary, requiredLabels, requiredRelations));
        exclude.forEach(name -> lookUp(name, labels, vocabulary, excludedLabels, excludedRelations));
        return new Resolved(
                requiredLabels,
                requiredRelations,
                excludedLabels,
                excludedRelations.stream().flatMap(Set::stream).collect(Collectors.toSet()));
    }

    /** Whether a name is one of these labels or relations. */
    public static boolean knows(String name, List<String> labels, Vocabulary vocabulary) {
        return label(name, labels) >= 0 || codes(name, vocabulary).isPresent();
    }

    private static int label(String name, List<String> labels) {
        return labels.indexOf(labels.contains(name) ? name : without(LABEL, name));
    }

    private static Optional<BitSet> codes(String name, Vocabulary vocabulary) {
        return vocabulary.equals(Vocabulary.NONE) ? Optional.empty() : vocabulary.meaning(without(RELATION, name));
    }

    private static void lookUp(
            String name,
            List<String> labels,
            Vocabulary vocabulary,
            Set<Integer> foundLabels,
            List<Set<Integer>> foundRelations) {
        boolean related = !vocabulary.equals(Vocabulary.NONE);
        int label = label(name, labels);
        Optional<BitSet> codes = codes(name, vocabulary);
        if (label >= 0 && codes.isPresent()) {
            throw new InputException(
                    "'" + name + "' is a label and a relation; write " + LABEL + name + " or " + RELATION + name);
        } else if (label >= 0) {
            foundLabels.add(label);
        } else if (codes.isPresent()) {
            Set<Integer> bothWays = new TreeSet<>();
            codes.get().stream().forEach(code -> bothWays.addAll(List.of(code, vocabulary.converse(code))));
            foundRelations.add(bothWays);
        } else {
            String asLabel = InputException.unknown("label", name, labels).getMessage();
            throw new InputException(
                    asLabel + (related ? "; nor is it a relation: " + String.join(", ", vocabulary.terms()) : ""));
        }
    }

    private static String without(String prefix, String name) {
        return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }
}
