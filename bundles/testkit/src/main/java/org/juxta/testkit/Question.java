package org.juxta.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.juxta.api.scene.SceneCollection;

/** All of a mining task but its scenes and its largest size. Its {@code toString} says what is asked. */
interface Question {
    MiningTask about(List<Sketch> scenes, Sample sample, int maxSize);

    /** The scenes as far as they matter to the question. */
    String show(List<Sketch> scenes);

    Stream<Question> smaller();

    /** Asks for arrangements. */
    record Arrangements(MiningModel model, int minCount, Set<String> excludedLabels, Set<Integer> excludedRelations)
            implements Question {
        static Question random(Random random, List<MiningModel> models, int minCount) {
            MiningModel model = Input.anyOf(models, random);
            Set<Integer> relations = new TreeSet<>();
            if (random.nextInt(4) == 0) {
                random.ints(
                                model.vocabulary().size() / 8 + 1,
                                0,
                                model.vocabulary().size())
                        .forEach(code -> Collections.addAll(
                                relations, code, model.vocabulary().converse(code)));
            }
            Set<String> labels = random.nextInt(5) == 0 ? Set.of(Sketch.labelName(random.nextInt(3))) : Set.of();
            return new Arrangements(model, minCount, labels, relations);
        }

        @Override
        public MiningTask about(List<Sketch> scenes, Sample sample, int maxSize) {
            SceneCollection collection = Sketch.collection(scenes);
            Set<Integer> labels = excludedLabels.stream()
                    .map(collection.labels()::indexOf)
                    .filter(label -> label >= 0)
                    .collect(Collectors.toSet());
            return new ArrangementTask(model.relate(collection), sample, minCount, maxSize, labels, excludedRelations);
        }

        @Override
        public String show(List<Sketch> scenes) {
            return SceneText.of(Sketch.collection(scenes));
        }

        @Override
        public Stream<Question> smaller() {
            return Stream.<Question>of(
                            new Arrangements(model, minCount, Set.of(), excludedRelations),
                            new Arrangements(model, minCount, excludedLabels, Set.of()),
                            new Arrangements(model, Math.max(1, minCount - 1), excludedLabels, excludedRelations))
                    .filter(other -> !equals(other));
        }

        @Override
        public String toString() {
            List<String> excluded = new ArrayList<>(excludedLabels);
            excludedRelations.forEach(code -> excluded.add(model.vocabulary().name(code)));
            return "arrangements under '" + model.name() + "' with a count of at least " + minCount
                    + (excluded.isEmpty() ? "" : ", without " + excluded);
        }
    }

    /** Asks for bags, whose items are the numbers of the labels. */
    record Bags(boolean byOccurrences, List<Long> minCounts) implements Question {
        static Question random(Random random, int minCount) {
            boolean byOccurrences = random.nextInt(3) == 0;
            return new Bags(
                    byOccurrences,
                    byOccurrences
                            ? random.longs(random.nextInt(1, 4), 1, 2L * minCount + 2)
                                    .boxed()
                                    .toList()
                            : List.of((long) minCount));
        }

        @Override
        public MiningTask about(List<Sketch> scenes, Sample sample, int maxSize) {
            Transactions.Builder transactions = new Transactions.Builder();
            scenes.forEach(
                    scene -> transactions.add(items(scene), scene.things().size()));
            return new BagTask(transactions.build(), sample, byOccurrences, minCounts, maxSize);
        }

        private static int[] items(Sketch scene) {
            return scene.things().stream()
                    .mapToInt(Sketch.Thing::label)
                    .sorted()
                    .toArray();
        }

        @Override
        public String show(List<Sketch> scenes) {
            return scenes.stream()
                    .map(scene -> "transaction " + Arrays.toString(items(scene)) + " of unit u" + scene.unit())
                    .collect(Collectors.joining("\n"));
        }

        @Override
        public Stream<Question> smaller() {
            Stream<List<Long>> lower = Stream.concat(
                    Input.shorter(minCounts).filter(counts -> !counts.isEmpty()),
                    Input.varied(minCounts, count -> count > 1 ? Stream.of(count - 1) : Stream.empty()));
            return lower.map(counts -> new Bags(byOccurrences, counts));
        }

        @Override
        public String toString() {
            return "bags with "
                    + (byOccurrences
                            ? "occurrences, by size, of at least " + minCounts
                            : "a count of at least " + minCounts.get(0));
        }
    }
}
