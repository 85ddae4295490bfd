package org.juxta.miner.levelwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Transactions;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.BruteForce;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.MiningModel;
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.MinerContract;

class NineDltMinerTest extends MinerContract {
    private static final Arguments REFINED = Arguments.NONE.with("parents-first", true);

    @Override
    protected Miner miner() {
        return new NineDltMiner();
    }

    @Override
    protected List<MiningModel> models() {
        // With over 100 relations, one crowded scene makes millions of candidates. Products are tried below.
        return Stream.concat(super.models().stream(), Models.builtIn().stream())
                .filter(model -> model.vocabulary().size() < 30)
                .toList();
    }

    @Test
    void agreesWithAprioriAndBruteForceUnderEveryBuiltInModel() {
        Random random = new Random(5);
        for (MiningModel model : Models.builtIn()) {
            for (int run = 0; run < 9; run++) {
                SceneCollection scenes = RandomScenes.of(random, 12, 6, 1 + run % 3);
                MiningTask task = new ArrangementTask(Models.relate(scenes, model), 1 + run % 2, MiningTask.ANY_SIZE);
                CollectingSink refined = new CollectingSink(task);
                miner().mine(task, REFINED, refined, new Job());

                assertThat(BruteForce.mine(task))
                        .as("%s, run %d", model.name(), run)
                        .isEqualTo(CollectingSink.mine(miner(), task, 2))
                        .isEqualTo(CollectingSink.mine(new AprioriMiner(), task, 2))
                        .isEqualTo(refined.patterns());
            }
        }
    }

    @Test
    void theMatrixSparesACandidateThatAprioriCounts() {
        // A above B, B above C and C above A are each frequent, but cannot hold at once.
        SceneBuilder builder = new SceneBuilder();
        for (String pair : List.of("AB", "BC", "CA")) {
            builder.add(builder.scene(pair), builder.label(pair.substring(0, 1)), 1, Box.point(0, 0));
            builder.add(builder.scene(pair), builder.label(pair.substring(1)), 2, Box.point(0, 1));
        }
        MiningTask task = new ArrangementTask(Models.relate(builder.build(), Models.NINE), 1, 3);
        String singles = "size 1: 3 joined, 3 candidates, 3 frequent at 1";
        String pairs = "size 2: 3 joined, 3 candidates, 3 frequent at 1";

        assertThat(notes(miner(), task, Arguments.NONE)).containsExactly(singles, pairs);
        assertThat(notes(new AprioriMiner(), task, Arguments.NONE))
                .containsExactly(singles, pairs, "size 3: 1 joined, 1 candidates, 0 frequent at 1");
    }

    @Test
    void refiningSeventeenDltMinesNineDltAndScansOnceMore() {
        SceneCollection scenes = RandomScenes.of(new Random(6), 40, 6, 3);
        MiningTask nine = new ArrangementTask(Models.relate(scenes, Models.NINE), 3, 3);
        MiningTask seventeen = new ArrangementTask(Models.relate(scenes, Models.SEVENTEEN), 3, 3);
        List<String> notes = notes(miner(), seventeen, REFINED);

        assertThat(notes.subList(0, 3)).isEqualTo(notes(miner(), nine, Arguments.NONE));
        assertThat(notes.get(3))
                .startsWith("refined in one scan: ")
                .endsWith(" " + BruteForce.mine(seventeen).size() + " frequent at 3");
    }

    @Test
    void saysWhenThereIsNothingToRefine() {
        MiningTask bags = new BagTask(new Transactions.Builder().build(), 1, 3);

        assertThat(notes(miner(), bags, REFINED))
                .singleElement()
                .asString()
                .startsWith("--parents-first has no effect");
    }

    private static List<String> notes(Miner miner, MiningTask task, Arguments arguments) {
        Job job = new Job();
        miner.mine(task, arguments, new CollectingSink(task), job);
        return job.notes();
    }
}
