package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import java.util.Comparator;
import org.juxta.api.Job;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;

/**
 * Orders the objects of a scene: by the rank of their labels, then as the model's precedence says, then by place. Any
 * order within a label gives the same patterns; this one gives them few spellings. Not thread-safe.
 */
final class ObjectOrder {
    private final RelatedScenes related;
    private final int[] ranks;
    private final Job job;
    private long[] keys = {};
    private int[] objects = {};
    private int[] predecessors = {};

    /** Objects whose labels have a negative rank are left out. */
    ObjectOrder(RelatedScenes related, int[] ranks, Job job) {
        this.job = job;
        this.related = related;
        this.ranks = ranks;
    }

    /** Sorts a scene, and returns the number of objects that it keeps. */
    int sort(Scene scene) {
        if (objects.length < scene.size()) {
            keys = new long[scene.size()];
            objects = new int[scene.size()];
            predecessors = new int[scene.size()];
        }
        int size = 0;
        for (int object = 0; object < scene.size(); object++) {
            int rank = ranks[scene.label(object)];
            if (rank >= 0) {
                keys[size++] = (long) rank << 32 | object;
            }
        }
        Arrays.sort(keys, 0, size);
        int from = 0;
        for (int at = 0; at < size; at++) {
            objects[at] = (int) keys[at];
            if (at + 1 == size || rank(at + 1) != rank(at)) {
                if (at > from && sortByPrecedence(scene, from, at + 1) && scene.hasShape(objects[at])) {
                    sortByPlace(scene, from, at + 1);
                    sortByPrecedence(scene, from, at + 1);
                }
                from = at + 1;
            }
        }
        return size;
    }

    /** The scene's objects in order. The array is lent until the next scene. */
    int[] objects() {
        return objects;
    }

    int rank(int at) {
        return (int) (keys[at] >>> 32);
    }

    /** A stable topological sort. Returns whether it ever had a choice. */
    private boolean sortByPrecedence(Scene scene, int from, int to) {
        Arrays.fill(predecessors, from, to, 0);
        for (int a = from; a < to; a++) {
            job.check();
            for (int b = from; b < to; b++) {
                predecessors[b] += a != b && precedes(scene, a, b) ? 1 : 0;
            }
        }
        boolean choice = false;
        for (int at = from; at < to - 1; at++) {
            job.check();
            int best = at;
            int free = 0;
            for (int other = at; other < to; other++) {
                best = predecessors[other] < predecessors[best] ? other : best;
                free += predecessors[other] == 0 ? 1 : 0;
            }
            choice |= free > 1;
            int object = objects[best];
            System.arraycopy(objects, at, objects, at + 1, best - at);
            System.arraycopy(predecessors, at, predecessors, at + 1, best - at);
            objects[at] = object;
            for (int later = at + 1; later < to; later++) {
                predecessors[later] -= precedes(scene, at, later) ? 1 : 0;
            }
        }
        return choice;
    }

    private boolean precedes(Scene scene, int a, int b) {
        return related.vocabulary().precedes(related.relation(scene, objects[a], objects[b]));
    }

    private void sortByPlace(Scene scene, int from, int to) {
        Integer[] run = new Integer[to - from];
        Arrays.setAll(run, at -> objects[from + at]);
        Arrays.sort(run, Comparator.comparingDouble(scene::centreX).thenComparingDouble(scene::centreY));
        for (int at = from; at < to; at++) {
            objects[at] = run[at - from];
        }
    }
}
