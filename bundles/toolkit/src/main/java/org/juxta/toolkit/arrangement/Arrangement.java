package org.juxta.toolkit.arrangement;

import java.util.Arrays;
import org.juxta.api.relation.Vocabulary;

/**
 * Some labels, with a relation code for every pair. Two values are equal if they number their objects alike, so compare
 * {@linkplain #canonical canonical forms}. They sort by size, labels and relations. Immutable.
 */
public final class Arrangement implements Comparable<Arrangement> {
    private final int[] labels;
    private final int[] relations;

    Arrangement(int[] labels, int[] relations) {
        if (relations.length != pairs(labels.length)) {
            throw new IllegalArgumentException(
                    labels.length + " objects need " + pairs(labels.length) + " relations, not " + relations.length);
        }
        this.labels = labels;
        this.relations = relations;
    }

    /** An arrangement whose relations are given row by row: (0,1), (0,2) … (1,2) … */
    public static Arrangement of(int[] labels, int... relations) {
        return new Arrangement(labels.clone(), relations.clone());
    }

    /** The number of pairs among so many objects. */
    public static int pairs(int size) {
        return size * (size - 1) / 2;
    }

    public int size() {
        return labels.length;
    }

    public int label(int object) {
        return labels[object];
    }

    public int[] labels() {
        return labels.clone();
    }

    /** The code of "a is … b", for a below b. */
    public int relation(int a, int b) {
        if (a >= b || b >= size()) {
            throw new IndexOutOfBoundsException("no pair (" + a + "," + b + ") among " + size() + " objects");
        }
        return relations[a * (2 * size() - a - 1) / 2 + b - a - 1];
    }

    /** The code of "a is … b", for two different objects in either order. */
    public int relation(int a, int b, Vocabulary vocabulary) {
        return a < b ? relation(a, b) : vocabulary.converse(relation(b, a));
    }

    /** The codes row by row. */
    public int[] relations() {
        return relations.clone();
    }

    /** The codes column by column, as a miner's sink takes them: (0,1), (0,2), (1,2), (0,3) … */
    public int[] columns() {
        int[] columns = new int[relations.length];
        for (int b = 1; b < size(); b++) {
            for (int a = 0; a < b; a++) {
                columns[pairs(b) + a] = relation(a, b);
            }
        }
        return columns;
    }

    /** The part that lacks one object. The others keep their order. */
    public Arrangement without(int object) {
        int[] fewer = new int[size() - 1];
        int[] codes = new int[pairs(fewer.length)];
        int at = 0;
        for (int a = 0; a < fewer.length; a++) {
            int old = a < object ? a : a + 1;
            fewer[a] = labels[old];
            for (int b = a + 1; b < fewer.length; b++) {
                codes[at++] = relation(old, b < object ? b : b + 1);
            }
        }
        return new Arrangement(fewer, codes);
    }

    /** The same arrangement, numbered as a {@link Canonicalizer} does. For many, use one of those. */
    public Arrangement canonical(Vocabulary vocabulary) {
        return new Canonicalizer(vocabulary).fromRows(labels, relations, size()).arrangement();
    }

    /** The labels, followed by the {@link #columns}. */
    public int[] labelsAndColumns() {
        int[] numbers = Arrays.copyOf(labels, labels.length + relations.length);
        System.arraycopy(columns(), 0, numbers, labels.length, relations.length);
        return numbers;
    }

    @Override
    public int compareTo(Arrangement other) {
        int order = size() == other.size() ? Arrays.compare(labels, other.labels) : size() - other.size();
        return order != 0 ? order : Arrays.compare(relations, other.relations);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Arrangement that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        // With the usual factor of 31, arrays of small numbers collide often.
        int hash = 0;
        for (int label : labels) {
            hash = (hash + label + 1) * 0x9E3779B1;
        }
        for (int relation : relations) {
            hash = (hash + relation) * 0x9E3779B1;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(labels) + Arrays.toString(relations);
    }
}
