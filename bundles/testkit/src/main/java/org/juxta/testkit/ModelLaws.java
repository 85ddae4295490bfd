package org.juxta.testkit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.SceneCollection;

/** The laws of relation models. */
public final class ModelLaws {
    private static final int TRIALS = 400;
    private static final int THREADS = 4;

    private final RelationModel model;
    private final List<Arguments> arguments;

    private record Case(Arguments arguments, Sketch sketch) implements Input<Case> {
        @Override
        public Stream<Case> smaller() {
            return sketch.smaller().map(smaller -> new Case(arguments, smaller));
        }

        SceneCollection scenes() {
            return Sketch.collection(List.of(sketch));
        }

        @Override
        public String toString() {
            return ExtensionLaws.text(arguments) + "\n" + SceneText.of(scenes());
        }
    }

    private ModelLaws(RelationModel model, List<Arguments> arguments) {
        this.model = model;
        this.arguments = List.copyOf(arguments);
    }

    /** The laws of a model, under each of these arguments. */
    public static List<Law> of(RelationModel model, List<Arguments> arguments) {
        return new ModelLaws(model, arguments).all();
    }

    /** The {@linkplain ExtensionLaws#usualArguments usual arguments}, without those that the model turns down. */
    public static List<Arguments> usualArguments(RelationModel model) {
        List<Arguments> taken = ExtensionLaws.usualArguments(model).stream()
                .filter(arguments -> !turnsDown(model, arguments))
                .toList();
        return taken.isEmpty() ? List.of(Arguments.NONE) : taken;
    }

    private static boolean turnsDown(RelationModel model, Arguments arguments) {
        try {
            model.vocabulary(arguments);
            model.relator(arguments);
            return false;
        } catch (RuntimeException | Error thrown) {
            // Any other failure is for the laws to report.
            return thrown instanceof InputException;
        }
    }

    private List<Law> all() {
        return List.of(
                ExtensionLaws.described(model),
                Law.forEach("gives the same vocabulary each time", arguments, ExtensionLaws::text, this::oneVocabulary),
                law("relates any two shapes without failing", TRIALS, scene -> {}),
                law("gives only codes of its vocabulary", TRIALS, RelatedScene::checkRange),
                law("gives the converse when the shapes are swapped", TRIALS, RelatedScene::checkConverses),
                law("gives the same answer each time", TRIALS / 4, RelatedScene::checkRepeatable),
                law("gives the same answers on many threads", TRIALS / 10, ModelLaws::checkThreads),
                law("relates a whole scene as it relates its pairs", TRIALS, RelatedScene::checkWholeScene),
                law("has no cycle among its preceding relations", TRIALS, RelatedScene::checkPrecedence),
                law("has a composition table that allows every real triple", TRIALS, RelatedScene::checkComposition));
    }

    private Law law(String name, int trials, Consumer<RelatedScene> check) {
        // A vocabulary copies its composition table, which is too slow to do in every trial.
        Map<Arguments, Vocabulary> vocabularies = new HashMap<>();
        return Law.forAll(
                name,
                trials,
                this::randomCase,
                input -> check.accept(new RelatedScene(
                        input.scenes().scene(0),
                        vocabularies.computeIfAbsent(input.arguments(), model::vocabulary),
                        model.relator(input.arguments()))));
    }

    private Case randomCase(Random random) {
        Sketch sketch = random.nextInt(150) == 0
                ? RandomScenes.crowdedSketch(random, 2)
                : RandomScenes.sketch(random, random.nextInt(2, 9), 2, 1);
        return new Case(Input.anyOf(arguments, random), sketch);
    }

    private void oneVocabulary(Arguments given) {
        List<String> first = model.vocabulary(given).names();
        List<String> second = model.vocabulary(given).names();
        Breach.unless(first.equals(second), () -> "it gave " + first + ", then " + second);
    }

    private static void checkThreads(RelatedScene scene) {
        // The barrier makes the threads overlap, which on so little work they otherwise would not.
        Phaser start = new Phaser(THREADS);
        Job job = ExtensionLaws.job(THREADS);
        job.parallel("checking", THREADS, start::arriveAndAwaitAdvance, (phase, task) -> scene.checkRepeatable());
    }
}
