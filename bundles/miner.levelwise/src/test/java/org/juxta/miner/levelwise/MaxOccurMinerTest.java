package org.juxta.miner.levelwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.Found;
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.MinerContract;

class MaxOccurMinerTest extends MinerContract {
    private static final Transactions PAPERS = new Transactions.Builder()
            .add(new int[] {0, 1, 1, 1, 2, 2, 3, 3, 3, 3}, 10)
            .build();

    @Override
    protected Miner miner() {
        return new MaxOccurMiner();
    }

    @Test
    void countsThePapersTransaction() {
        Map<Found, Long> bags = byOccurrences(1L);

        assertThat(countsOfSize(bags, 1)).containsExactly(1, 3, 2, 4);
        assertThat(countsOfSize(bags, 2)).hasSize(9);
        assertThat(IntStream.of(countsOfSize(bags, 2)).sum()).isEqualTo(14);
        assertThat(countsOfSize(bags, 3)).hasSize(15);
        assertThat(IntStream.of(countsOfSize(bags, 3)).sum()).isEqualTo(18);
    }

    @Test
    void keepsABagOnlyIfAllItsSubBagsWereKept() {
        assertThat(byOccurrences(4L, 1L))
                .isEqualTo(Map.of(Found.bag(3), 4L, Found.bag(3, 3), 2L, Found.bag(3, 3, 3), 1L));
    }

    @Test
    void refusesArrangements() {
        RelatedScenes related = Models.relate(RandomScenes.small(new Random(1)), Models.NINE);

        assertThat(miner().refusal(new ArrangementTask(related, 1, 3)))
                .contains("mines bags only (--bag or --model none)");
    }

    private Map<Found, Long> byOccurrences(Long... minCounts) {
        return CollectingSink.mine(miner(), new BagTask(PAPERS, Sample.byImage(1), true, List.of(minCounts), 3), 1);
    }

    private static int[] countsOfSize(Map<Found, Long> bags, int size) {
        return bags.entrySet().stream()
                .filter(bag -> bag.getKey().size() == size)
                .mapToInt(bag -> bag.getValue().intValue())
                .toArray();
    }
}
