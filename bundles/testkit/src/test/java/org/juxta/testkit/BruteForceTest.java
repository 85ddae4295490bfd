package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Box;

/** The oracle against values that were worked out apart from it. */
class BruteForceTest {
    private static Transactions transactions(int[]... rows) {
        Transactions.Builder builder = new Transactions.Builder();
        Stream.of(rows).forEach(row -> builder.add(row, row.length));
        return builder.build();
    }

    @Test
    void countsTheOccurrencesOfMaxOccursTransaction() {
        Transactions one = transactions(new int[] {0, 1, 1, 1, 2, 2, 3, 3, 3, 3});

        Map<Found, Long> bags = BruteForce.mine(new BagTask(one, Sample.byImage(1), true, List.of(1L), 3));

        Map<Integer, List<Long>> bySize = bags.keySet().stream()
                .collect(Collectors.groupingBy(Found::size, Collectors.mapping(bags::get, Collectors.toList())));
        assertThat(bySize.get(2)).hasSize(9);
        assertThat(bySize.get(2).stream().reduce(0L, Long::sum)).isEqualTo(14);
        assertThat(bySize.get(3)).hasSize(15);
        assertThat(bySize.get(3).stream().reduce(0L, Long::sum)).isEqualTo(18);
    }

    @Test
    void aBagNeedsItsSubBags() {
        Transactions one = transactions(new int[] {0, 0, 1});

        assertThat(BruteForce.mine(new BagTask(one, Sample.byImage(1), true, List.of(2L, 1L), 3)))
                .containsOnly(entry(Found.bag(0), 2L), entry(Found.bag(0, 0), 1L));
    }

    @Test
    void closedBagsHaveNoLargerEqual() {
        Transactions two = transactions(new int[] {0, 1, 2}, new int[] {0, 1});

        assertThat(BruteForce.closed(BruteForce.mine(new BagTask(two, 1, 3))))
                .containsOnly(entry(Found.bag(0, 1), 2L), entry(Found.bag(0, 1, 2), 1L));
    }

    @Test
    void renumberedObjectsAreOneArrangement() {
        List<Sketch> scenes = Stream.of(List.of(1, 2, 3), List.of(3, 1, 2), List.of(5, 5))
                .map(xs -> new Sketch(
                        0,
                        Optional.empty(),
                        xs.stream()
                                .map(x -> new Sketch.Thing(0, Box.point(x, 0)))
                                .toList()))
                .toList();
        RelatedScenes related = MiningModel.of(new LambdaModel(LambdaModel.BY_X), Arguments.NONE)
                .relate(Sketch.collection(scenes));

        assertThat(BruteForce.mine(new ArrangementTask(related, 1, MiningTask.ANY_SIZE)))
                .containsOnly(
                        entry(new Found(List.of(0), List.of()), 3L),
                        entry(new Found(List.of(0, 0), List.of(0)), 1L),
                        entry(new Found(List.of(0, 0), List.of(1)), 2L),
                        entry(new Found(List.of(0, 0, 0), List.of(1, 1, 1)), 2L));
    }
}
