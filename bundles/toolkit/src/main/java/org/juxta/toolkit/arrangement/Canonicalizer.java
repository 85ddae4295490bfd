package org.juxta.toolkit.arrangement;

import java.util.Arrays;
import org.juxta.api.relation.Vocabulary;

/**
 * Numbers an arrangement's objects so that its labels rise and, of all such numberings, its relations read smallest row
 * by row. It works on plain arrays and allocates only when it meets a larger size. Not thread-safe: keep one per thread.
 *
 * <pre>{@code
 * form.fromColumns(labels, relations, size);
 * print(form.labels(), form.relations(), size);
 * }</pre>
 */
public final class Canonicalizer {
    private final Vocabulary vocabulary;
    private int size;
    private int[] labels = {};
    private int[] relations = {};
    private int[] order = {};
    private int[][] matrix = {};
    private SmallestRows search = new SmallestRows(matrix, relations, order);

    public Canonicalizer(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** Takes an arrangement as miners give it, column by column: (0,1), (0,2), (1,2), (0,3) … */
    public Canonicalizer fromColumns(int[] givenLabels, int[] givenRelations, int givenSize) {
        resize(givenSize);
        int at = 0;
        for (int b = 1; b < size; b++) {
            for (int a = 0; a < b; a++) {
                relate(a, b, givenRelations[at++]);
            }
        }
        return renumber(givenLabels);
    }

    /** Takes an arrangement row by row: (0,1), (0,2) … (1,2) … */
    public Canonicalizer fromRows(int[] givenLabels, int[] givenRelations, int givenSize) {
        resize(givenSize);
        int at = 0;
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                relate(a, b, givenRelations[at++]);
            }
        }
        return renumber(givenLabels);
    }

    /** The canonical labels. The array may be longer than the size; read it only, and before the next arrangement. */
    public int[] labels() {
        return labels;
    }

    /** The canonical relations row by row, lent as the {@link #labels} are. */
    public int[] relations() {
        return relations;
    }

    /** The given object that stands at a canonical position. */
    public int objectAt(int position) {
        return order[position];
    }

    /** The canonical form as a value. */
    public Arrangement arrangement() {
        return new Arrangement(Arrays.copyOf(labels, size), Arrays.copyOf(relations, Arrangement.pairs(size)));
    }

    private void resize(int newSize) {
        size = newSize;
        if (size > labels.length) {
            labels = new int[size];
            relations = new int[Arrangement.pairs(size)];
            order = new int[size];
            matrix = new int[size][size];
            search = new SmallestRows(matrix, relations, order);
        }
    }

    private void relate(int a, int b, int code) {
        matrix[a][b] = code;
        matrix[b][a] = vocabulary.converse(code);
    }

    private Canonicalizer renumber(int[] givenLabels) {
        boolean repeats = false;
        for (int object = 0; object < size; object++) {
            int label = givenLabels[object];
            int at = object;
            for (; at > 0 && labels[at - 1] > label; at--) {
                labels[at] = labels[at - 1];
                order[at] = order[at - 1];
            }
            labels[at] = label;
            order[at] = object;
            repeats |= at > 0 && labels[at - 1] == label;
        }
        if (repeats) {
            search.find(labels, size);
            return this;
        }
        int at = 0;
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                relations[at++] = matrix[order[a]][order[b]];
            }
        }
        return this;
    }
}
