package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** Numbers the rising lists of kinds, repeats allowed, so that their counts fit in an array. Immutable. */
public final class Multisets {
    /** For each position and kind, what it adds to a list's number. */
    private final int[][] steps;

    private final int count;

    /** The lists of up to so many kinds. The empty one has the number 0. */
    Multisets(int kinds, int mostSize) {
        steps = new int[mostSize][kinds];
        for (int position = 0; position < mostSize; position++) {
            long shorter = count(kinds, position) - (position == 0 ? 0 : count(kinds, position - 1));
            for (int kind = 0; kind < kinds; kind++) {
                steps[position][kind] = (int) (shorter
                        + (kind == 0 ? 0 : CombinatoricsUtils.binomialCoefficient(kind + position, position + 1)));
            }
        }
        count = Math.toIntExact(count(kinds, mostSize));
    }

    /** How many lists there are of up to so many kinds. */
    static long count(int kinds, int mostSize) {
        return CombinatoricsUtils.binomialCoefficient(kinds + mostSize, mostSize);
    }

    int count() {
        return count;
    }

    /** A list's number is the sum of these. */
    int step(int position, int kind) {
        return steps[position][kind];
    }

    /** The number of the first so many kinds, which may come in any order. */
    int number(int[] kinds, int size) {
        int number = 0;
        for (int at = 0; at < size; at++) {
            int position = 0;
            for (int other = 0; other < size; other++) {
                position += kinds[other] < kinds[at] || (kinds[other] == kinds[at] && other < at) ? 1 : 0;
            }
            number += steps[position][kinds[at]];
        }
        return number;
    }

    /** The list with one more member. */
    public static List<Integer> with(List<Integer> members, int member) {
        return Stream.concat(members.stream(), Stream.of(member)).sorted().toList();
    }

    /** The list with one of its members less. */
    public static List<Integer> without(List<Integer> members, int member) {
        List<Integer> rest = new ArrayList<>(members);
        rest.remove(members.indexOf(member));
        return rest;
    }
}
