package org.juxta.query;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.scenes.Regions;

/** A collection under a model, with the scenes that have each label. Thread-safe. */
final class Corpus {
    /** The number of a label that no object has. */
    static final int NO_LABEL = -1;

    private static final int MOST_BATCHES = 256;

    final SceneCollection scenes;
    final LeasedModel model;
    final Optional<NeighbourScenes> neighbours;
    final Job job;
    final Optional<Radius> radius;

    /** Under a radius, the labels of the regions. It does not bind them. */
    final BitSet regions;

    private final int[][] scenesOfLabel;
    private final Map<Optional<String>, int[]> sorted = new ConcurrentHashMap<>();
    private final int[] everyScene;

    Corpus(SceneCollection scenes, LeasedModel model, Optional<Radius> radius, Job job) {
        this.scenes = scenes;
        this.model = model;
        this.job = job;
        this.radius = radius;
        neighbours = radius.map(length -> model.relate(scenes, length));
        regions = radius.isPresent() ? Regions.labels(scenes) : new BitSet();
        everyScene = IntStream.range(0, scenes.sceneCount()).toArray();
        scenesOfLabel = index(scenes);
    }

    private static int[][] index(SceneCollection scenes) {
        int[][] lists = new int[scenes.labels().size()][1];
        int[] sizes = new int[lists.length];
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                int label = scene.label(object);
                int size = sizes[label];
                if (size == 0 || lists[label][size - 1] != scene.index()) {
                    lists[label] = size < lists[label].length ? lists[label] : Arrays.copyOf(lists[label], 2 * size);
                    lists[label][sizes[label]++] = scene.index();
                }
            }
        }
        Arrays.setAll(lists, label -> Arrays.copyOf(lists[label], sizes[label]));
        return lists;
    }

    int label(String name) {
        return Math.max(NO_LABEL, Collections.binarySearch(scenes.labels(), name));
    }

    /** The codes of a relation that the parser has checked, or with {@code negated} all others. */
    BitSet codes(String relation, boolean negated) {
        BitSet codes = model.vocabulary().meaning(relation).orElseThrow();
        codes.flip(0, negated ? model.vocabulary().size() : 0);
        return codes;
    }

    BitSet converses(BitSet codes) {
        BitSet converses = new BitSet();
        codes.stream().map(model.vocabulary()::converse).forEach(converses::set);
        return converses;
    }

    /** The places of some scenes, among which are all that have all these labels. */
    int[] candidates(List<String> labels) {
        return rarest(labels).map(this::having).orElse(everyScene);
    }

    /** The same in the order of their ids. */
    int[] candidatesById(List<String> labels) {
        return sorted.computeIfAbsent(
                rarest(labels),
                unused -> IntStream.of(candidates(labels))
                        .boxed()
                        .sorted(byId())
                        .mapToInt(Integer::intValue)
                        .toArray());
    }

    private Optional<String> rarest(List<String> labels) {
        return labels.stream().min(Comparator.comparingInt(name -> having(name).length));
    }

    private int[] having(String name) {
        int label = label(name);
        return label == NO_LABEL ? new int[0] : scenesOfLabel[label];
    }

    /** Orders the places of scenes. */
    Comparator<Integer> byId() {
        return Comparator.comparing(place -> scenes.scene(place).id(), Ids.ORDER);
    }

    /** Visits scenes on the job's threads, and returns the workers. */
    <W> List<W> sweep(String stage, int[] places, Supplier<W> workers, BiConsumer<W, Scene> visit) {
        int batches = Math.min(MOST_BATCHES, places.length);
        return job.parallel(stage, batches, workers, (worker, batch) -> {
            int end = (int) ((batch + 1L) * places.length / batches);
            for (int at = (int) ((long) batch * places.length / batches); at < end; at++) {
                visit.accept(worker, scenes.scene(places[at]));
            }
        });
    }
}
