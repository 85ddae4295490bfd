package org.juxta.miner.growth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.BruteForce;
import org.juxta.testkit.CollectingSink;
import org.juxta.testkit.Found;
import org.juxta.testkit.MiningModel;
import org.juxta.testkit.RandomScenes;

/** Arrangements against brute force, on scenes that reach each way of counting. */
class ArrangementsTest {
    private final Random random = new Random(20);

    static Stream<Named<MiningModel>> models() {
        return Stream.concat(BuiltIns.models().stream(), MiningModel.standard().stream())
                .map(model -> Named.of(model.name(), model));
    }

    @ParameterizedTest
    @MethodSource("models")
    void smallScenesAtAnySize(MiningModel model) {
        for (int trial = 0; trial < 25; trial++) {
            RelatedScenes related = relate(RandomScenes.small(random), model);
            assertExact(new ArrangementTask(related, 1 + trial % 2, ArrangementTask.ANY_SIZE));
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void crowdsWhoseRowsAreBundledCountedByUnit(MiningModel model) {
        SceneCollection scenes = crowds(3, 17, 2).withUnit("unit");
        assertExact(new ArrangementTask(relate(scenes, model), Sample.byUnit(scenes), 2, 5, Set.of(), Set.of()));
    }

    @Test
    void aScenePastSixtyFourObjects() {
        assertExact(new ArrangementTask(BuiltIns.relate(crowds(1, 66, 2), "cover"), 1, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"9dlt", "cover+compass"})
    void aLastLevelThatThreadsShareByUnitsAddsUp(String model) {
        SceneCollection scenes = crowds(16, 150, 1).withUnit("unit");
        RelatedScenes related = BuiltIns.relate(scenes, model);
        for (Sample sample : List.of(Sample.byImage(16), Sample.byUnit(scenes))) {
            ArrangementTask task = new ArrangementTask(related, sample, sample.unitCount(), 3, Set.of(), Set.of());
            assertThat(sequence(task, 3)).hasSizeGreaterThan(10).isEqualTo(sequence(task, 1));
        }
    }

    @Test
    void tooManyExtensionsForADenseTable() {
        RelatedScenes related = BuiltIns.relate(crowds(60, 14, 400), "17dlt+egenhofer");
        assertExact(new ArrangementTask(related, 1, 3));
    }

    @ParameterizedTest
    @MethodSource("models")
    void theOrderOfScenesAndObjectsDoesNotShowInTheOutput(MiningModel model) {
        SceneCollection scenes = crowds(6, 9, 2);
        assertThat(sequence(new ArrangementTask(relate(reversed(scenes), model), 2, 4), 1))
                .isNotEmpty()
                .isEqualTo(sequence(new ArrangementTask(relate(scenes, model), 2, 4), 1));
    }

    private static void assertExact(ArrangementTask task) {
        assertThat(CollectingSink.mine(new GrowthMiner(), task, 1)).isEqualTo(BruteForce.mine(task));
        assertThat(sequence(task, 3)).isEqualTo(sequence(task, 1));
    }

    private static List<Map.Entry<Found, Long>> sequence(ArrangementTask task, int threads) {
        CollectingSink sink = new CollectingSink(task);
        new GrowthMiner().mine(task, Arguments.NONE, sink, new Job(threads, Progress.UNHEARD));
        return List.copyOf(sink.patterns().entrySet());
    }

    private static RelatedScenes relate(SceneCollection scenes, MiningModel model) {
        return RelatedScenes.of(scenes, model.vocabulary(), model.relator(), new Job());
    }

    private SceneCollection crowds(int sceneCount, int objects, int labels) {
        SceneBuilder builder = new SceneBuilder();
        for (int number = 0; number < sceneCount; number++) {
            int scene = builder.scene("s" + number);
            builder.descriptor(scene, "unit", "u" + number % 2);
            for (int object = 0; object < objects; object++) {
                int x = random.nextInt(12);
                int y = random.nextInt(12);
                Box box = new Box(x, y, x + 2 * random.nextInt(1, 3), y + 2 * random.nextInt(1, 3));
                builder.add(scene, builder.label("l" + random.nextInt(labels)), object, box);
            }
        }
        return builder.build();
    }

    private static SceneCollection reversed(SceneCollection scenes) {
        SceneBuilder builder = new SceneBuilder();
        for (int index = scenes.sceneCount() - 1; index >= 0; index--) {
            Scene scene = scenes.scene(index);
            for (int object = scene.size() - 1; object >= 0; object--) {
                builder.add(
                        builder.scene(scene.id()), builder.label(scene.labelName(object)), object, scene.shape(object));
            }
        }
        return builder.build();
    }
}
