package org.juxta.toolkit.notation;

import java.util.ArrayList;
import java.util.List;

/**
 * The objects of one query or rule. One whose label no other has goes by that label; the others get names. Mention
 * them in the order in which the text is read. Not thread-safe.
 */
public final class Cast {
    /** What {@link #assignNames} gives an object that goes by its label. */
    public static final int UNNAMED = -1;

    private final Notation notation;
    private final List<String> labels;
    private final int[] names;
    private final boolean[] mentioned;

    Cast(Notation notation, List<String> labels) {
        this.notation = notation;
        this.labels = List.copyOf(labels);
        this.names = new int[labels.size()];
        this.mentioned = new boolean[labels.size()];
        assignNames(labels.stream().mapToInt(labels::indexOf).toArray(), labels.size(), names);
    }

    /** Gives each of the first {@code size} objects the number of its {@link Notation#name}, or {@link #UNNAMED}. */
    public static void assignNames(int[] labels, int size, int[] names) {
        int next = 0;
        for (int object = 0; object < size; object++) {
            int other = 0;
            while (other < size && (other == object || labels[other] != labels[object])) {
                other++;
            }
            names[object] = other < size ? next++ : UNNAMED;
        }
    }

    /** {@code car} for the only car; for one of several, {@code a:car} at first and {@code a} from then on. */
    public String mention(int object) {
        String label = Notation.word(labels.get(object));
        if (names[object] == UNNAMED) {
            return label;
        }
        String name = notation.name(names[object]);
        boolean known = mentioned[object];
        mentioned[object] = true;
        return known ? name : name + Notation.NAMING + label;
    }

    /** The clause that object a is in a relation to object b. */
    public String clause(int a, String relation, int b) {
        return Notation.clause(mention(a), relation, mention(b));
    }

    /**
     * The query for an arrangement of the first {@code size} objects.
     *
     * @param relations row by row: (0,1), (0,2) … (1,2) …; empty for lone objects
     */
    public String arrangement(int size, List<String> relations) {
        List<String> clauses = new ArrayList<>();
        for (int a = 0; a < size; a++) {
            if (relations.isEmpty()) {
                clauses.add(mention(a));
            } else {
                for (int b = a + 1; b < size; b++) {
                    clauses.add(clause(a, relations.get(clauses.size()), b));
                }
            }
        }
        return Notation.all(clauses);
    }
}
