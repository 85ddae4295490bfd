package org.juxta.testkit;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;

/**
 * A task for a miner, as plain values.
 *
 * @param thinned whether the sample leaves out every third scene
 */
record MiningCase(
        Arguments arguments, Question question, List<Sketch> scenes, int maxSize, boolean byUnit, boolean thinned)
        implements Input<MiningCase> {
    private static final List<Integer> SIZES = List.of(1, 2, 3, 3, 4, 5, MiningTask.ANY_SIZE, MiningTask.ANY_SIZE);

    static MiningCase arrangements(Random random, Arguments arguments, List<MiningModel> models) {
        int kind = random.nextInt(60);
        List<Sketch> scenes = kind == 0
                ? RandomScenes.crowdedSketches(random)
                : kind < 5
                        ? RandomScenes.sketches(random, random.nextInt(60, 140), 5, 3)
                        : RandomScenes.smallSketches(random);
        Question question = Question.Arrangements.random(random, models, minCount(random, scenes));
        return random(random, arguments, question, scenes, kind == 0 ? 3 : Input.anyOf(SIZES, random));
    }

    static MiningCase neighbours(
            Random random, Arguments arguments, List<MiningModel> models, boolean byParticipation) {
        boolean many = random.nextInt(20) == 0;
        // With hundreds of objects, one thread's stretch holds several scenes, and ends within one.
        List<Sketch> scenes = many ? RandomScenes.sketches(random, 120, 8, 3) : RandomScenes.smallSketches(random);
        Question plain = Question.Arrangements.random(random, models, minCount(random, scenes));
        Question question = NeighbourQuestion.random(random, plain, byParticipation);
        return random(random, arguments, question, scenes, many ? 3 : Input.anyOf(SIZES, random));
    }

    static MiningCase bags(Random random, Arguments arguments) {
        int kind = random.nextInt(20);
        List<Sketch> scenes = switch (kind) {
            case 0 -> RandomScenes.sketches(random, random.nextInt(20, 50), 16, 90);
            case 1, 2 -> RandomScenes.sketches(random, random.nextInt(60, 140), 7, 8);
            default -> RandomScenes.sketches(random, random.nextInt(12), 9, random.nextInt(1, 8));
        };
        if (random.nextInt(3) == 0) {
            scenes = scenes.stream().map(MiningCase::withoutRepeats).toList();
        }
        Question question = Question.Bags.random(random, minCount(random, scenes));
        return random(
                random, arguments, question, scenes, kind == 0 ? random.nextInt(2, 4) : Input.anyOf(SIZES, random));
    }

    private static Sketch withoutRepeats(Sketch scene) {
        Map<Integer, Sketch.Thing> things = new TreeMap<>();
        scene.things().forEach(thing -> things.put(thing.label(), thing));
        return new Sketch(scene.unit(), scene.size(), List.copyOf(things.values()));
    }

    private static int minCount(Random random, List<Sketch> scenes) {
        return 1 + random.nextInt(3 + scenes.size() / 20);
    }

    private static MiningCase random(
            Random random, Arguments arguments, Question question, List<Sketch> scenes, int maxSize) {
        return new MiningCase(arguments, question, scenes, maxSize, random.nextInt(4) == 0, random.nextInt(5) == 0);
    }

    MiningTask task() {
        Sample all = byUnit && !scenes.isEmpty()
                ? Sample.byUnit(Sketch.collection(scenes).withUnit(RandomScenes.UNIT))
                : Sample.byImage(scenes.size());
        return question.about(scenes, thinned ? all.where(scene -> scene % 3 != 0) : all, maxSize);
    }

    @Override
    public Stream<MiningCase> smaller() {
        Stream<MiningCase> plainer = Stream.of(
                new MiningCase(arguments, question, scenes, maxSize, false, thinned),
                new MiningCase(arguments, question, scenes, maxSize, byUnit, false),
                new MiningCase(arguments, question, scenes, Math.max(1, Math.min(maxSize - 1, 5)), byUnit, thinned));
        Stream<MiningCase> easier =
                question.smaller().map(other -> new MiningCase(arguments, other, scenes, maxSize, byUnit, thinned));
        Stream<MiningCase> fewer = Stream.concat(Input.shorter(scenes), Input.varied(scenes, Sketch::smaller))
                .map(others -> new MiningCase(arguments, question, others, maxSize, byUnit, thinned));
        return Stream.concat(Stream.concat(plainer.filter(other -> !equals(other)), easier), fewer);
    }

    @Override
    public String toString() {
        return ExtensionLaws.text(arguments) + "\n" + question
                + (maxSize == MiningTask.ANY_SIZE ? "" : ", up to size " + maxSize)
                + (byUnit ? ", counting units" : "")
                + (thinned ? ", leaving out scenes 0, 3, 6 and so on" : "")
                + "\n" + question.show(scenes);
    }
}
