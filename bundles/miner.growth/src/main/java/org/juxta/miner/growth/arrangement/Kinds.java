package org.juxta.miner.growth.arrangement;

import java.util.Arrays;

/** Sorts relations into kinds. Where two are of one kind, so are their converses. Not thread-safe. */
final class Kinds {
    private final Relations relations;
    private final int[] least;
    private int count;

    Kinds(Relations relations) {
        this.relations = relations;
        least = new int[relations.size()];
        count = least.length;
        Arrays.setAll(least, relation -> relation);
    }

    int count() {
        return count;
    }

    /** The least relation of the same kind. */
    int of(int relation) {
        return least[relation];
    }

    void join(int one, int other) {
        if (least[one] != least[other]) {
            merge(least, least.length, least[one], least[other]);
            count--;
            join(relations.converse(one), relations.converse(other));
        }
    }

    void include(Kinds other) {
        for (int relation = 0; relation < least.length; relation++) {
            join(relation, other.of(relation));
        }
    }

    /** Gives the members of two groups the lower of their numbers. */
    static void merge(int[] groups, int length, int one, int other) {
        for (int at = 0; at < length; at++) {
            if (groups[at] == Math.max(one, other)) {
                groups[at] = Math.min(one, other);
            }
        }
    }
}
