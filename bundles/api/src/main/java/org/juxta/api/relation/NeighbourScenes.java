package org.juxta.api.relation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * A collection with each scene's neighbour list, and the relation of every pair of neighbours. Its room grows with the
 * number of those pairs, not of all pairs. Immutable; it holds no model's classes.
 */
public final class NeighbourScenes {
    private static final int MOST_OBJECTS_A_TASK = 512;
    private static final int FEWEST_TASKS = 256;

    private final SceneCollection scenes;
    private final Radius radius;
    private final Neighbours[] lists;
    private final Vocabulary vocabulary;
    private final short[][] codes;

    /** Work on the objects that {@link Neighbours#swept} has at the places from {@code from} up to {@code to}. */
    @FunctionalInterface
    public interface Stretch<W> {
        void visit(W worker, Scene scene, int from, int to);
    }

    /** The scenes under the model {@code none}. It takes over the array, which has a list for each scene. */
    public NeighbourScenes(SceneCollection scenes, Radius radius, Neighbours[] lists) {
        this(scenes, radius, lists, Vocabulary.NONE, new short[0][]);
    }

    private NeighbourScenes(
            SceneCollection scenes, Radius radius, Neighbours[] lists, Vocabulary vocabulary, short[][] codes) {
        this.scenes = scenes;
        this.radius = radius;
        this.lists = lists;
        this.vocabulary = vocabulary;
        this.codes = codes;
    }

    /** The same neighbours related by a model, on the job's threads. */
    public NeighbourScenes related(Vocabulary words, Relator relator, Job job) {
        short[][] byLink = new short[lists.length][];
        Arrays.setAll(byLink, scene -> new short[lists[scene].linkCount()]);
        sweep("relating", job, () -> relator, (model, scene, from, to) -> {
            Neighbours near = neighbours(scene);
            for (int place = from; place < to; place++) {
                job.check();
                int a = near.swept(place);
                for (int link = near.firstRising(a); link < near.end(a); link++) {
                    int b = near.target(link);
                    int code = model.relateObjects(scene, a, b);
                    byLink[scene.index()][link] = (short) code;
                    byLink[scene.index()][near.link(b, a)] = (short) words.converse(code);
                }
            }
        });
        return new NeighbourScenes(scenes, radius, lists, words, byLink);
    }

    /**
     * Visits all objects on the job's threads, in stretches of about equal length, so that one huge scene keeps them
     * as busy as many small ones. A worker meets scenes in rising order, and may meet one several times running.
     *
     * @return the workers that were made
     */
    public <W> List<W> sweep(String stage, Job job, Supplier<W> workers, Stretch<W> stretch) {
        return sweep(stage, IntStream.range(0, lists.length).toArray(), job, workers, stretch);
    }

    /** The same for the scenes with these indexes, in this order. */
    public <W> List<W> sweep(String stage, int[] order, Job job, Supplier<W> workers, Stretch<W> stretch) {
        int[] firsts = new int[order.length + 1];
        for (int scene = 0; scene < order.length; scene++) {
            firsts[scene + 1] = firsts[scene] + lists[order[scene]].size();
        }
        int objects = firsts[order.length];
        int length = Math.min(MOST_OBJECTS_A_TASK, 1 + objects / FEWEST_TASKS);
        return job.parallel(stage, (objects + length - 1) / length, workers, (worker, task) -> {
            int at = task * length;
            int end = Math.min(objects, at + length);
            int found = Arrays.binarySearch(firsts, at);
            for (int scene = found < 0 ? -found - 2 : found; at < end; scene++) {
                int to = Math.min(end, firsts[scene + 1]);
                if (to > at) {
                    stretch.visit(worker, scenes.scene(order[scene]), at - firsts[scene], to - firsts[scene]);
                    at = to;
                }
            }
        });
    }

    public SceneCollection scenes() {
        return scenes;
    }

    public Radius radius() {
        return radius;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Whether the model is {@code none}. */
    public boolean isUnrelated() {
        return vocabulary.equals(Vocabulary.NONE);
    }

    public Neighbours neighbours(Scene scene) {
        return lists[scene.index()];
    }

    /** The code of "a is … b" for the link from a to b. Under {@code none} it is 0. */
    public int relation(Scene scene, int link) {
        return codes.length == 0 ? 0 : codes[scene.index()][link];
    }

    /** The number of pairs of neighbours in all scenes. */
    public long pairCount() {
        return Arrays.stream(lists).mapToLong(Neighbours::linkCount).sum() / 2;
    }

    @Override
    public String toString() {
        return scenes + ", related within " + radius;
    }
}
