package org.juxta.toolkit.arrangement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.juxta.api.relation.Vocabulary;

class ArrangementTest {
    private static final Vocabulary WORDS = Vocabulary.builder()
            .symmetric("far")
            .symmetric("near")
            .converses("before", "after")
            .build();

    @Test
    void theCanonicalFormIsTheSmallestOfAllNumberings() {
        Random random = new Random(1);
        Canonicalizer form = new Canonicalizer(WORDS);
        for (int run = 0; run < 1500; run++) {
            int size = 1 + random.nextInt(6);
            Arrangement given = Arrangement.of(
                    random.ints(size, 0, 1 + random.nextInt(3)).toArray(),
                    random.ints(Arrangement.pairs(size), 0, 2 + random.nextInt(3))
                            .toArray());
            Arrangement smallest = Collections.min(selections(size, size).stream()
                    .map(order -> renumbered(given, order))
                    .toList());
            int[] columns = IntStream.range(0, size)
                    .flatMap(b -> IntStream.range(0, b).map(a -> given.relation(a, b)))
                    .toArray();

            assertThat(given.columns()).isEqualTo(columns);
            assertThat(given.canonical(WORDS)).isEqualTo(smallest).hasSameHashCodeAs(smallest);
            assertThat(form.fromColumns(given.labels(), columns, size).arrangement())
                    .isEqualTo(smallest);
            assertThat(renumbered(
                            given, IntStream.range(0, size).map(form::objectAt).toArray()))
                    .isEqualTo(smallest);
        }
    }

    @Test
    void manyEqualLabelsHaveOneFormHoweverSymmetric() {
        int size = 36;
        List<IntBinaryOperator> shapes = List.of(
                (a, b) -> 0,
                (a, b) -> 2,
                (a, b) -> 3,
                (a, b) -> a / 2 == b / 2 ? 1 : 0,
                (a, b) -> a / 2 == b / 2 ? 2 : 0,
                (a, b) -> a / 3 == b / 3 ? 0 : 1,
                (a, b) -> a / 6 == b / 6 || a % 6 == b % 6 ? 0 : 1);
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(order, new Random(2));
        for (IntBinaryOperator shape : shapes) {
            Arrangement given = arrangement(new int[size], shape);
            Arrangement shuffled =
                    renumbered(given, order.stream().mapToInt(i -> i).toArray());
            assertThat(shuffled.canonical(WORDS)).isEqualTo(given.canonical(WORDS));
        }
    }

    @Test
    void everyPairNeedsARelation() {
        assertThatThrownBy(() -> Arrangement.of(new int[3], 0)).hasMessage("3 objects need 3 relations, not 1");
    }

    private static List<Integer> asSet(int[] objects) {
        return IntStream.of(objects).sorted().boxed().toList();
    }

    private static Arrangement renumbered(Arrangement given, int[] order) {
        return arrangement(
                IntStream.of(order).map(given::label).toArray(), (a, b) -> given.relation(order[a], order[b], WORDS));
    }

    private static Arrangement arrangement(int[] labels, IntBinaryOperator relation) {
        int[] rows = new int[Arrangement.pairs(labels.length)];
        int at = 0;
        for (int a = 0; a < labels.length; a++) {
            for (int b = a + 1; b < labels.length; b++) {
                rows[at++] = relation.applyAsInt(a, b);
            }
        }
        return Arrangement.of(labels, rows);
    }

    /** All lists of so many different numbers below a bound. */
    private static List<int[]> selections(int bound, int length) {
        if (length == 0) {
            return List.of(new int[0]);
        }
        List<int[]> longer = new ArrayList<>();
        for (int[] start : selections(bound, length - 1)) {
            for (int next = 0; next < bound; next++) {
                if (!asSet(start).contains(next)) {
                    int[] grown = Arrays.copyOf(start, length);
                    grown[length - 1] = next;
                    longer.add(grown);
                }
            }
        }
        return longer;
    }
}
