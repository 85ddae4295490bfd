package org.juxta.miner.levelwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.MinerContract;

class AprioriMinerTest extends MinerContract {
    @Override
    protected Miner miner() {
        return new AprioriMiner();
    }

    @Test
    void refusesOccurrencesAlone() {
        Transactions none = new Transactions.Builder().build();
        SceneCollection scenes = RandomScenes.small(new Random(1));
        for (Miner miner : List.of(miner(), new NineDltMiner())) {
            assertThat(miner.refusal(new BagTask(none, Sample.byImage(0), true, List.of(1L), 3)))
                    .contains("counts images or units only");
            assertThat(miner.refusal(new BagTask(none, 1, 3))).isEmpty();
            assertThat(miner.refusal(new ArrangementTask(RelatedScenes.unrelated(scenes), 1, 3)))
                    .isEmpty();
        }
    }

    @Test
    void minesUnrelatedCrowdsWithoutTryingEverySubset() {
        SceneBuilder builder = new SceneBuilder();
        for (int object = 0; object < 200; object++) {
            builder.add(builder.scene("crowd"), builder.label("person"), object);
        }
        MiningTask task = new ArrangementTask(RelatedScenes.unrelated(builder.build()), 1, 7);

        assertThat(CollectingSink.mine(miner(), task, 1)).hasSize(7);
    }
}
