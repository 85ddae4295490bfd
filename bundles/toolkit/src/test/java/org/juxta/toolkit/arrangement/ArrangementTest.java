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
import org.juxta.api.Job;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;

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
    void subArrangementsAreCanonicalAndDifferent() {
        assertThat(Arrangement.of(new int[] {7, 7, 5}, 3, 2, 2).subArrangements(WORDS))
                .containsExactly(Arrangement.of(new int[] {5, 7}, 3), Arrangement.of(new int[] {7, 7}, 2));
        assertThat(Arrangement.of(new int[] {7}).subArrangements(WORDS)).isEmpty();
    }

    @Test
    void everyPairNeedsARelation() {
        assertThatThrownBy(() -> Arrangement.of(new int[3], 0)).hasMessage("3 objects need 3 relations, not 1");
    }

    @Test
    void theMatcherFindsEachMatchingSetOnce() {
        Random random = new Random(3);
        int found = 0;
        for (int run = 0; run < 400; run++) {
            RelatedScenes related = pointsOnALine(random);
            Scene scene = related.scenes().scene(0);
            int size = 1 + random.nextInt(4);
            Arrangement sought = arrangement(random.ints(size, 0, 2).toArray(), (a, b) -> random.nextInt(3));
            List<int[]> matches = selections(scene.size(), size).stream()
                    .filter(objects -> sought.equals(arrangement(
                            IntStream.of(objects).map(scene::label).toArray(),
                            (a, b) -> related.relation(scene, objects[a], objects[b]))))
                    .toList();
            ArrangementMatcher matcher = new ArrangementMatcher(related, sought);

            assertThat(matcher.occursIn(scene)).isEqualTo(!matches.isEmpty());
            assertThat(matcher.occurrences(scene))
                    .allMatch(objects -> matches.stream().anyMatch(match -> Arrays.equals(match, objects)))
                    .map(ArrangementTest::asSet)
                    .containsExactlyInAnyOrderElementsOf(matches.stream()
                            .map(ArrangementTest::asSet)
                            .distinct()
                            .toList());
            found += size > 2 ? matches.size() : 0;
        }
        assertThat(found).isPositive();
    }

    private static RelatedScenes pointsOnALine(Random random) {
        SceneBuilder builder = new SceneBuilder();
        for (int object = 0; object < 7; object++) {
            int x = random.nextInt(5);
            builder.add(builder.scene("line"), builder.label("ab".substring(object % 2)), object, x, 0, x, 0);
        }
        return RelatedScenes.of(
                builder.build(),
                WORDS,
                (a, b, frame) -> switch ((int) (b.centreX() - a.centreX())) {
                    case 0 -> 1;
                    case 1 -> 2;
                    case -1 -> 3;
                    default -> 0;
                },
                new Job());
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
