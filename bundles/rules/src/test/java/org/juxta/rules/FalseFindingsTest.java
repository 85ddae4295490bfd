package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;

/** Collections without an effect. The property {@code juxta.runs} sets how many of each are mined. */
class FalseFindingsTest {
    private static final int RUNS = Integer.getInteger("juxta.runs", 8);
    private static final List<String> LABELS = List.of("w", "x", "y", "z");

    @Test
    void independentPlacement() {
        rarelyFinds(
                "independent",
                world -> world.scenes(
                                80,
                                scene ->
                                        scene.times(1 + scene.random.nextInt(8), () -> scene.anywhere(anyLabel(scene))))
                        .build());
    }

    @Test
    void eachLabelAtItsOwnHeight() {
        rarelyFinds(
                "heights",
                world -> world.scenes(
                                80,
                                scene -> LABELS.forEach(label -> scene.times(
                                        scene.random.nextInt(4),
                                        () -> scene.add(
                                                label,
                                                scene.between(0, 1000),
                                                200 + 200 * LABELS.indexOf(label) + scene.near(90),
                                                150))))
                        .build());
    }

    @Test
    void labelsThatClumpAmongThemselves() {
        rarelyFinds(
                "clumps",
                rule -> Set.copyOf(rule.labels()).size() > 1,
                world -> world.scenes(
                                60,
                                scene -> LABELS.subList(0, 3).forEach(label -> {
                                    double x = scene.between(0, 1000);
                                    double y = scene.between(0, 1000);
                                    scene.times(
                                            scene.random.nextInt(7),
                                            () -> scene.add(label, x + scene.near(30), y + scene.near(30), 150));
                                }))
                        .build());
    }

    @Test
    void rareLabels() {
        rarelyFinds(
                "rare",
                world -> world.scenes(150, scene -> {
                            scene.times(2, () -> scene.anywhere(anyLabel(scene)));
                            scene.times(
                                    scene.random.nextInt(3), () -> scene.anywhere("rare" + scene.random.nextInt(30)));
                        })
                        .build());
    }

    @Test
    void aFewScenesFarMoreCrowdedThanTheRest() {
        rarelyFinds(
                "crowds",
                world -> world.scenes(
                                50,
                                scene -> scene.times(
                                        (int) Math.min(60, 2 + Math.exp(1 + scene.near(1.2))),
                                        () -> scene.anywhere(LABELS.get(scene.random.nextInt(2)))))
                        .build());
    }

    @Test
    void oneOfEachLabelInEveryScene() {
        rarelyFinds(
                "one of each",
                world -> world.scenes(60, scene -> LABELS.forEach(scene::anywhere))
                        .build());
    }

    @Test
    void labelsAloneInScenesOfAnySize() {
        rarelyFinds(
                "labels alone",
                world -> world.scenes(1000, scene -> {
                            double richness = scene.between(0.1, 1);
                            for (int label = 1; label <= 12; label++) {
                                if (scene.happens(richness * label / 13)) {
                                    scene.add("item" + label, 0, 0, 0);
                                }
                            }
                        })
                        .build());
    }

    @Test
    void framesOfAVideoAreOneWitness() {
        for (int frames : new int[] {3, 12}) {
            rarelyFinds(frames + " frames", world -> videos(world, frames).buildWithUnits());
        }
        assertThat(videos(new World(0), 12).texts()).as("without units").isNotEmpty();
    }

    @Test
    void framesOfAVideoAreOneWitnessOfTheirLabels() {
        RuleQuery labelsAlone = RuleQuery.DEFAULT.withModel(Choice.of("none"));
        World world = new World(0).units(30, video -> {
            video.newScene().times(4, () -> video.anywhere("label" + video.random.nextInt(10)));
            video.times(30, video::nextFrame);
        });
        assertThat(World.texts(world.build(), labelsAlone)).isNotEmpty();
        assertThat(World.texts(world.buildWithUnits(), labelsAlone)).isEmpty();
    }

    @Test
    void aFixedCamerasLayoutIsNoRule() {
        rarelyFinds("cameras", world -> cameras(world).buildWithUnits());
        assertThat(cameras(new World(0)).texts()).as("without units").isNotEmpty();
    }

    private static World videos(World world, int frames) {
        return world.units(12, video -> {
            video.newScene().times(6, () -> video.anywhere(LABELS.get(video.random.nextInt(3))));
            video.times(frames - 1, video::nextFrame);
        });
    }

    private static World cameras(World world) {
        return world.units(10, camera -> {
            double road = camera.between(100, 900);
            camera.times(10, () -> {
                camera.newScene();
                List.of("x", "x", "y")
                        .forEach(label -> camera.add(label, camera.between(0, 1000), road + camera.near(20), 80));
            });
        });
    }

    private static String anyLabel(World world) {
        return LABELS.get(world.random.nextInt(LABELS.size()));
    }

    private static void rarelyFinds(String name, Function<World, SceneCollection> maker) {
        rarelyFinds(name, rule -> true, maker);
    }

    private static void rarelyFinds(String name, Predicate<Rule> falsehood, Function<World, SceneCollection> maker) {
        long runs = LongStream.range(0, RUNS)
                .filter(seed -> World.mine(maker.apply(new World(seed)), RuleQuery.DEFAULT.withSeed(seed)).stream()
                        .anyMatch(falsehood))
                .count();
        if (System.getProperty("juxta.runs") != null) {
            System.out.println(name + ": a false rule in " + runs + " of " + RUNS + " runs");
        }
        assertThat(runs).isLessThanOrEqualTo(new BinomialDistribution(RUNS, 0.05).inverseCumulativeProbability(0.9));
    }
}
