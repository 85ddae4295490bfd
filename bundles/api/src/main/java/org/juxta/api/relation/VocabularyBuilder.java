package org.juxta.api.relation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.Extension;

/** Declares a {@link Vocabulary}. Relations get their codes in the order of their declaration, from 0. */
public final class VocabularyBuilder {

    private final Map<String, String> converseNames = new LinkedHashMap<>();
    private final Map<String, List<String>> parents = new LinkedHashMap<>();
    private final List<String> preceding = new ArrayList<>();
    private @Nullable Composition composition;

    VocabularyBuilder() {}

    /** Declares a relation that is its own converse. */
    public VocabularyBuilder symmetric(String name) {
        return relation(name, name);
    }

    /** Declares two relations, each the converse of the other. */
    public VocabularyBuilder converses(String name, String converse) {
        return relation(name, converse).relation(converse, name);
    }

    /** Declares one relation, whose converse is declared before or after it. */
    public VocabularyBuilder relation(String name, String converse) {
        requireNew(name);
        converseNames.put(name, converse);
        return this;
    }

    /** Declares a name for any of some relations or earlier parents. Queries and rules can use it. */
    public VocabularyBuilder parent(String name, String... children) {
        requireNew(name);
        parents.put(name, List.of(children));
        return this;
    }

    /** Declares relations that {@linkplain Vocabulary#precedes precede}. It is optional, and makes mining faster. */
    public VocabularyBuilder preceding(String... names) {
        preceding.addAll(List.of(names));
        return this;
    }

    /** Declares the composition table, which is copied. It is optional, and lets level-wise miners prune. */
    public VocabularyBuilder composition(Composition table) {
        composition = table;
        return this;
    }

    /**
     * The vocabulary as declared.
     *
     * @throws IllegalArgumentException if the declarations contradict each other
     */
    public Vocabulary build() {
        List<String> names = new ArrayList<>(converseNames.keySet());
        require(!names.isEmpty(), "a vocabulary needs a relation");
        require(names.size() <= Vocabulary.MOST_RELATIONS, "too many relations: " + names.size());
        Map<String, BitSet> terms = new LinkedHashMap<>();
        int[] converses = new int[names.size()];
        for (int code = 0; code < converses.length; code++) {
            String name = names.get(code);
            String converse = converseNames.get(name);
            require(name.equals(converseNames.get(converse)), "the converse of " + converse + " must be " + name);
            converses[code] = names.indexOf(converse);
            terms.computeIfAbsent(name, unused -> new BitSet()).set(code);
        }
        parents.forEach((name, children) -> terms.put(name, union(children, terms)));
        BitSet order = union(preceding, terms);
        order.stream()
                .forEach(code ->
                        require(!order.get(converses[code]), names.get(code) + " and its converse both precede"));
        return new Vocabulary(names, converses, terms, order, copyOf(composition, names.size()), List.of());
    }

    private static BitSet union(List<String> names, Map<String, BitSet> terms) {
        BitSet codes = new BitSet();
        for (String name : names) {
            BitSet meant = terms.get(name);
            if (meant == null) {
                throw new IllegalArgumentException(name + " is not declared");
            }
            codes.or(meant);
        }
        return codes;
    }

    /** A copy, so that results which hold the vocabulary do not hold the model's classes. */
    private static Composition copyOf(@Nullable Composition table, int size) {
        if (table == null) {
            return (ab, bc, ac) -> true;
        }
        BitSet allowed = new BitSet();
        for (int cell = 0; cell < Math.multiplyExact(size * size, size); cell++) {
            allowed.set(cell, table.allows(cell / size / size, cell / size % size, cell % size));
        }
        return (ab, bc, ac) -> allowed.get((ab * size + bc) * size + ac);
    }

    private void requireNew(String name) {
        require(Extension.isName(name), "'" + name + "' must be lower-case words joined by hyphens");
        require(!converseNames.containsKey(name) && !parents.containsKey(name), name + " is declared twice");
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
