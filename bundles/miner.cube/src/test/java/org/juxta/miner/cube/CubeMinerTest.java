package org.juxta.miner.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.testkit.BruteForce;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.MinerContract;

class CubeMinerTest extends MinerContract {
    @Override
    protected Miner miner() {
        return new CubeMiner();
    }

    @Test
    void minesTablesWithMissingValuesAsBruteForceDoes() {
        Random random = new Random(1);
        for (int run = 0; run < 100; run++) {
            int[] values = random.ints(random.nextInt(1, 6), 1, 6).toArray();
            Transactions table = table(random, random.nextInt(80), values);
            BagTask task = run % 2 == 0
                    ? new BagTask(table, random.nextInt(1, 6), random.nextInt(1, 7))
                    : new BagTask(
                            table,
                            Sample.byImage(table.size()),
                            true,
                            random.longs(3, 1, 8).boxed().toList(),
                            MiningTask.ANY_SIZE);

            assertThat(miner().refusal(task)).isEmpty();
            assertThat(new Columns(task).count()).isLessThanOrEqualTo(values.length);
            assertThat(CollectingSink.mine(miner(), task, 2)).isEqualTo(BruteForce.mine(task));
        }
    }

    @Test
    void addsUpTheCubesOfSeveralThreads() {
        BagTask task = new BagTask(table(new Random(2), 140_000, 3, 2), 1, 2);

        assertThat(CollectingSink.mine(miner(), task, 3)).hasSize(11).isEqualTo(BruteForce.mine(task));
    }

    @Test
    void leavesRareValuesOutOfTheCube() {
        Transactions table = table(new Random(3), 2000, 4, 100_000, 3, 100_000);
        BagTask task = new BagTask(table, 20, 4);
        Job job = new Job();
        miner().mine(task, Arguments.NONE, new CollectingSink(task), job);

        assertThat(job.notes())
                .containsExactly(
                        "cube: 2 columns, 20 cells",
                        "size 1: 7 candidates, 7 frequent at 20",
                        "size 2: 12 candidates, 12 frequent at 20");
    }

    @Test
    void refusesWithTheReason() {
        Random random = new Random(4);
        Transactions recurring = new Transactions.Builder().add(new int[2], 2).build();
        Sample units = Sample.byUnit(RandomScenes.of(random, 10, 3, 2).withUnit(RandomScenes.UNIT));

        assertThat(refusal(table(random, 3000, 300, 300, 300, 300))).contains("more than 16,777,216 cells");
        assertThat(refusal(table(random, 5, random.ints(60, 1, 2).toArray()))).contains("more than 16,777,216 cells");
        assertThat(refusal(table(random, 30_000, 1_000_000))).contains("at most 16,384 frequent items");
        assertThat(refusal(recurring)).contains("an item recurs");
        assertThat(refusal(new BagTask(table(random, 10, 2), units, false, List.of(1L), 3)))
                .contains("cannot count units");
        assertThat(refusal(new ArrangementTask(RelatedScenes.unrelated(RandomScenes.small(random)), 1, 3)))
                .contains("not arrangements");
    }

    private String refusal(Transactions table) {
        return refusal(new BagTask(table, 1, 3));
    }

    private String refusal(MiningTask task) {
        return miner().refusal(task).orElseThrow();
    }

    /** Rows of columns with so many values each, a fifth of them missing. */
    private static Transactions table(Random random, int rows, int... values) {
        Transactions.Builder table = new Transactions.Builder();
        int[] row = new int[values.length];
        for (int made = 0; made < rows; made++) {
            int length = 0;
            int firstItem = 0;
            for (int count : values) {
                if (random.nextInt(5) > 0) {
                    row[length++] = firstItem + random.nextInt(count);
                }
                firstItem += count;
            }
            table.add(row, length);
        }
        return table.build();
    }
}
