package org.juxta.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.Participation;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * Asks for arrangements within a radius, or by participation.
 *
 * @param plain the model, what is excluded and the least count, which under participation is in sixths of each label
 * @param radius empty for labels alone, by participation
 */
record NeighbourQuestion(Question plain, Optional<Radius> radius, boolean byParticipation) implements Question {
    private static final List<Radius> RADII = Stream.of(0.0, 1.0, 2.0, 2.5, 5.0, 40.0, Double.MAX_VALUE)
            .map(Radius::new)
            .toList();

    static Question random(Random random, Question plain, boolean byParticipation) {
        boolean labelsAlone = byParticipation && random.nextInt(4) == 0;
        return new NeighbourQuestion(
                plain, labelsAlone ? Optional.empty() : Optional.of(Input.anyOf(RADII, random)), byParticipation);
    }

    @Override
    public MiningTask about(List<Sketch> scenes, Sample sample, int maxSize) {
        ArrangementTask all = (ArrangementTask) plain.about(scenes, sample, maxSize);
        Optional<NeighbourScenes> near = radius.map(reach -> within(all.related(), reach));
        if (!byParticipation) {
            return new NeighbourTask(
                    near.orElseThrow(), sample, all.minCount(), maxSize, all.excludedLabels(), all.excludedRelations());
        }
        SceneCollection collection = all.related().scenes();
        Participation shares = new Participation(collection);
        List<Integer> minCounts = IntStream.range(0, collection.labels().size())
                .mapToObj(label -> 1 + shares.total(label) * (all.minCount() - 1) / 6)
                .toList();
        return new ParticipationTask(
                collection,
                near,
                sample,
                minCounts,
                maxSize,
                all.excludedLabels(),
                near.isPresent() ? all.excludedRelations() : Set.of());
    }

    private NeighbourScenes within(RelatedScenes related, Radius reach) {
        Neighbours[] lists = related.scenes().scenes().stream()
                .map(scene -> list(scene, reach))
                .toArray(Neighbours[]::new);
        NeighbourScenes near = new NeighbourScenes(related.scenes(), reach, lists);
        return related.isUnrelated()
                ? near
                : near.related(
                        related.vocabulary(), ((Arrangements) plain).model().relator(), ExtensionLaws.job(1));
    }

    private static Neighbours list(Scene scene, Radius reach) {
        int[][] rows = IntStream.range(0, scene.size())
                .mapToObj(a -> IntStream.range(0, scene.size())
                        .filter(b -> a != b && reach.spans(scene, a, b))
                        .toArray())
                .toArray(int[][]::new);
        int[] starts = new int[rows.length + 1];
        for (int object = 0; object < rows.length; object++) {
            starts[object + 1] = starts[object] + rows[object].length;
        }
        int[] backwards =
                IntStream.range(0, rows.length).map(at -> rows.length - 1 - at).toArray();
        return new Neighbours(
                starts, Stream.of(rows).flatMapToInt(Arrays::stream).toArray(), backwards);
    }

    @Override
    public String show(List<Sketch> scenes) {
        return plain.show(scenes);
    }

    @Override
    public Stream<Question> smaller() {
        return plain.smaller().map(other -> new NeighbourQuestion(other, radius, byParticipation));
    }

    @Override
    public String toString() {
        return plain
                + radius.map(reach -> reach.equals(Radius.ANY) ? ", at any distance" : ", within " + reach)
                        .orElse(", but as labels alone")
                + (byParticipation
                        ? ", by participation: a count of n asks for more than n - 1 sixths of a label"
                        : "");
    }
}
