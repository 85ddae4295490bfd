package org.juxta.miner.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.testkit.BruteForce;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.Found;

/** Bags against brute force, on tables large enough to be sparse, to be packed and to be split among threads. */
class BagsTest {
    private final Random random = new Random(21);

    @ParameterizedTest(name = "{0} transactions of up to {1} of {2} items, count {3}, size {4}")
    @CsvSource({
        "700, 8, 14, 3, 99",
        "700, 8, 14, 3, 4",
        "400, 9, 5, 2, 99",
        "400, 9, 5, 2, 5",
        "2500, 6, 300, 2, 99",
        "2500, 6, 300, 2, 2",
        "4000, 6, 3000, 2, 99",
        "6000, 5, 50, 2, 99"
    })
    void allAndClosedEqualBruteForce(int size, int longest, int items, int minCount, int maxSize) {
        BagTask task = new BagTask(transactions(size, longest, items), minCount, maxSize);
        Map<Found, Long> all = BruteForce.mine(task);
        Map<Found, Long> closed = BruteForce.closed(all);
        Map<Found, Long> alone = mine(task, false, false, 1).patterns();
        assertThat(alone).isEqualTo(all);
        assertThat(List.copyOf(mine(task, false, false, 3).patterns().entrySet()))
                .isEqualTo(List.copyOf(alone.entrySet()));
        assertThat(mine(task, true, false, 2).total()).isEqualTo(all.size());
        assertThat(mine(task, false, true, 2).patterns()).isEqualTo(closed);
        assertThat(mine(task, true, true, 2).total()).isEqualTo(closed.size());
    }

    @Test
    void aBagFallsWithASubBagThatMissesAHigherThreshold() {
        Transactions transactions = transactions(200, 8, 9);
        BagTask falling = new BagTask(transactions, Sample.byImage(200), true, List.of(30L, 22L, 9L, 2L), 6);
        Map<Found, Long> frequent = BruteForce.mine(falling);
        assertThat(frequent.keySet()).anyMatch(bag -> bag.size() > 4);
        assertThat(mine(falling, false, false, 2).patterns()).isEqualTo(frequent);
    }

    @Test
    void countsWhatCouldNeverBeListedAndSaysWhenItCannot() {
        assertThat(mine(identical(62), true, false, 1).total()).isEqualTo((1L << 62) - 1);
        assertThat(mine(identical(70), true, true, 1).total()).isEqualTo(1);
        assertThatThrownBy(() -> mine(identical(64), true, false, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too many patterns");
    }

    private static BagTask identical(int items) {
        int[] bag = IntStream.range(0, items).toArray();
        return new BagTask(
                new Transactions.Builder().add(bag, items).add(bag, items).build(), 2, BagTask.ANY_SIZE);
    }

    private Transactions transactions(int size, int longest, int items) {
        Transactions.Builder builder = new Transactions.Builder();
        for (int scene = 0; scene < size; scene++) {
            int[] bag = random.doubles(random.nextInt(longest + 1))
                    .mapToInt(uniform -> (int) (uniform * uniform * items))
                    .toArray();
            builder.add(bag, bag.length);
        }
        return builder.build();
    }

    static CollectingSink mine(BagTask task, boolean countsOnly, boolean closedOnly, int threads) {
        CollectingSink sink = new CollectingSink(task, countsOnly, closedOnly);
        new GrowthMiner().mine(task, Arguments.NONE, sink, new Job(threads, Progress.UNHEARD));
        return sink;
    }
}
