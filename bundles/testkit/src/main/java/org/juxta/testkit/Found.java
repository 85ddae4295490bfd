package org.juxta.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.mine.PatternSink;

/**
 * A pattern in a form that is the same however its objects were numbered.
 *
 * @param labels the labels of an arrangement or the items of a bag, in rising order
 * @param relations column by column, as a {@link PatternSink} takes them; empty for a bag
 */
public record Found(List<Integer> labels, List<Integer> relations) {
    public Found {
        labels = List.copyOf(labels);
        relations = List.copyOf(relations);
    }

    /** A bag of these items, in any order. */
    public static Found bag(int... items) {
        return new Found(IntStream.of(items).sorted().boxed().toList(), List.of());
    }

    /**
     * An arrangement. Of all numberings that sort the labels, it takes the one whose relations come first.
     *
     * @param relation the code of "i is … j", for any two places in {@code labels}
     */
    public static Found arrangement(int[] labels, IntBinaryOperator relation) {
        Numberings numberings = new Numberings(labels, relation);
        numberings.tryFrom(0);
        return new Found(boxed(numberings.sorted), boxed(numberings.least));
    }

    private static List<Integer> boxed(int[] numbers) {
        Integer[] boxed = new Integer[numbers.length];
        Arrays.setAll(boxed, at -> numbers[at]);
        return List.of(boxed);
    }

    public int size() {
        return labels.size();
    }

    /** The bags that have one item less. */
    Stream<Found> subBags() {
        return IntStream.range(0, size()).mapToObj(at -> {
            List<Integer> rest = new ArrayList<>(labels);
            rest.remove(at);
            return new Found(rest, List.of());
        });
    }

    private static final class Numberings {
        private final int[] labels;
        private final IntBinaryOperator relation;
        private final int[] sorted;
        private final int[] order;
        private final boolean[] used;
        private final int[] current;
        private final int[] least;

        Numberings(int[] labels, IntBinaryOperator relation) {
            this.labels = labels;
            this.relation = relation;
            sorted = labels.clone();
            Arrays.sort(sorted);
            order = new int[labels.length];
            used = new boolean[labels.length];
            current = new int[labels.length * (labels.length - 1) / 2];
            least = new int[current.length];
            Arrays.fill(least, Integer.MAX_VALUE);
        }

        void tryFrom(int place) {
            if (place == labels.length && Arrays.compare(current, least) < 0) {
                System.arraycopy(current, 0, least, 0, current.length);
            }
            for (int object = 0; object < labels.length; object++) {
                if (!used[object] && labels[object] == sorted[place]) {
                    order[place] = object;
                    for (int earlier = 0; earlier < place; earlier++) {
                        current[place * (place - 1) / 2 + earlier] = relation.applyAsInt(order[earlier], object);
                    }
                    used[object] = true;
                    tryFrom(place + 1);
                    used[object] = false;
                }
            }
        }
    }
}
