package org.juxta.api.relation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.InputException;

/**
 * The relations of a model, as plain data: names, converses, parents, precedence and composition. A relation's code is
 * its place in {@link #names}. Immutable.
 */
public final class Vocabulary {
    /** The most relations that a model or a product can have. */
    public static final int MOST_RELATIONS = Short.MAX_VALUE;

    /** The vocabulary of the model {@code none}, whose one code says nothing. */
    public static final Vocabulary NONE =
            new Vocabulary(List.of("none"), new int[] {0}, Map.of(), new BitSet(), (ab, bc, ac) -> true, List.of());

    private final List<String> names;
    private final int[] converses;
    private final Map<String, BitSet> terms;
    private final BitSet preceding;
    private final Composition composition;
    private final List<Vocabulary> factors;

    Vocabulary(
            List<String> names,
            int[] converses,
            Map<String, BitSet> terms,
            BitSet preceding,
            Composition composition,
            List<Vocabulary> factors) {
        this.names = List.copyOf(names);
        this.converses = converses;
        this.terms = terms;
        this.preceding = preceding;
        this.composition = composition;
        this.factors = List.copyOf(factors);
    }

    public static VocabularyBuilder builder() {
        return new VocabularyBuilder();
    }

    public int size() {
        return names.size();
    }

    public List<String> names() {
        return names;
    }

    public String name(int code) {
        return names.get(code);
    }

    /**
     * The code of a relation's full name.
     *
     * @throws InputException if there is no such relation
     */
    public int code(String name) {
        int code = names.indexOf(name);
        if (code < 0) {
            throw InputException.unknown("relation", name, names);
        }
        return code;
    }

    /** What b is to a, where a is {@code code} to b. */
    public int converse(int code) {
        return converses[code];
    }

    /** The single words that a query can use: the relations of each factor, and their parents. */
    public List<String> terms() {
        return List.copyOf(terms.keySet());
    }

    /** The codes that a term stands for, or that all of several terms joined by {@code +} do. */
    public Optional<BitSet> meaning(String phrase) {
        String[] words = phrase.split("\\+", -1);
        BitSet codes = new BitSet();
        codes.set(0, size());
        for (int i = 0; i < words.length; i++) {
            // One word per factor is read factor by factor, since factors may share names.
            BitSet inFactor =
                    words.length == factors.size() ? factors.get(i).terms.get(words[i]) : null;
            BitSet meant = inFactor != null ? lift(i, inFactor) : terms.get(words[i]);
            if (meant == null) {
                return Optional.empty();
            }
            codes.and(meant);
        }
        return Optional.of(codes);
    }

    /**
     * Whether a comes before b, where a is {@code code} to b. Such relations form no cycle in any scene, so miners can
     * sort objects by them. Pairs of which neither precedes are ties.
     */
    public boolean precedes(int code) {
        return preceding.get(code);
    }

    /** The composition table. It allows everything if the model has none. */
    public Composition composition() {
        return composition;
    }

    /** The factors of a product; any other vocabulary is its own only factor. */
    public List<Vocabulary> factors() {
        return factors.isEmpty() ? List.of(this) : factors;
    }

    /** The part of a code that belongs to one of the {@link #factors}. */
    public int factorCode(int code, int factor) {
        int rest = code;
        for (int later = factors.size() - 1; later > factor; later--) {
            rest /= factors.get(later).size();
        }
        return factors.isEmpty() ? code : rest % factors.get(factor).size();
    }

    /** The product with another vocabulary. The code of the relation (r, s) is {@code r * other.size() + s}. */
    public Vocabulary times(Vocabulary other) {
        int width = other.size();
        if ((long) size() * width > MOST_RELATIONS) {
            throw new InputException("a product of models can have at most " + MOST_RELATIONS + " relations");
        }
        List<String> productNames = new ArrayList<>();
        int[] productConverses = new int[size() * width];
        BitSet productPreceding = new BitSet();
        // Two orders could form a cycle together, so the product takes the one that leaves fewer ties.
        boolean ownOrder = preceding.cardinality() * width >= other.preceding.cardinality() * size();
        for (int code = 0; code < productConverses.length; code++) {
            productNames.add(name(code / width) + "+" + other.name(code % width));
            productConverses[code] = converse(code / width) * width + other.converse(code % width);
            productPreceding.set(code, ownOrder ? precedes(code / width) : other.precedes(code % width));
        }
        List<Vocabulary> productFactors = new ArrayList<>(factors());
        productFactors.addAll(other.factors());
        Vocabulary product = new Vocabulary(
                productNames,
                productConverses,
                new LinkedHashMap<>(),
                productPreceding,
                (ab, bc, ac) -> composition.allows(ab / width, bc / width, ac / width)
                        && other.composition.allows(ab % width, bc % width, ac % width),
                productFactors);
        for (int i = 0; i < productFactors.size(); i++) {
            for (Map.Entry<String, BitSet> term : productFactors.get(i).terms.entrySet()) {
                product.terms.putIfAbsent(term.getKey(), product.lift(i, term.getValue()));
            }
        }
        return product;
    }

    private BitSet lift(int factor, BitSet factorCodes) {
        BitSet codes = new BitSet();
        for (int code = 0; code < size(); code++) {
            codes.set(code, factorCodes.get(factorCode(code, factor)));
        }
        return codes;
    }

    @Override
    public String toString() {
        return names.toString();
    }
}
