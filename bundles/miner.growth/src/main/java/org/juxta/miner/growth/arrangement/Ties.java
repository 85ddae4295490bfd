package org.juxta.miner.growth.arrangement;

import java.util.Arrays;
import org.juxta.api.Job;

/**
 * What the order of objects leaves open. Two objects of one label are tied if their relation occurs both along the
 * order and against it. Any two spellings of an arrangement differ by swaps of tied objects, and two relations are of
 * one <em>kind</em> if such a swap can turn one into the other. Both are read from the scenes, so a model's declared
 * precedence affects the speed only. Immutable.
 */
final class Ties {
    private final OrderedScenes scenes;
    private final Relations relations;
    private final Job job;
    private final boolean[] ties;
    private final int[] kinds;
    private int kindCount;

    Ties(OrderedScenes scenes, Relations relations, Job job) {
        this.job = job;
        this.scenes = scenes;
        this.relations = relations;
        ties = new boolean[relations.size()];
        kinds = new int[relations.size()];
        kindCount = kinds.length;
        Arrays.setAll(kinds, relation -> relation);
        boolean[] along = new boolean[relations.size()];
        for (int scene = 0; scene < scenes.size(); scene++) {
            markRelationsWithinLabels(scene, along);
        }
        int firstTie = -1;
        for (int relation = 0; relation < ties.length; relation++) {
            ties[relation] = along[relation] && along[relations.converse(relation)];
            if (ties[relation]) {
                firstTie = firstTie < 0 ? relation : firstTie;
                join(firstTie, relation);
            }
        }
        for (int scene = 0; firstTie >= 0 && kindCount > 1 && scene < scenes.size(); scene++) {
            joinSwaps(scene);
        }
    }

    /** Whether some arrangement may have several spellings. */
    boolean matter() {
        return kindCount < kinds.length;
    }

    /** Whether two objects of one label, so related, could stand in the other order and spell something else. */
    boolean isOpen(int relation) {
        return ties[relation] && matter();
    }

    /** The least relation of the same kind. */
    int kind(int relation) {
        return kinds[relation];
    }

    private void markRelationsWithinLabels(int scene, boolean[] along) {
        for (int a = 1; a < scenes.objectCount(scene); a++) {
            job.check();
            for (int b = a - 1; b >= 0 && scenes.rank(scene, b) == scenes.rank(scene, a); b--) {
                along[relation(scene, a, b)] = true;
            }
        }
    }

    /** All ties are of one kind, so it is enough to swap the pairs that connect tied objects. */
    private void joinSwaps(int scene) {
        int[] groups = new int[scenes.objectCount(scene)];
        for (int a = 0; a < groups.length; a++) {
            job.check();
            groups[a] = a;
            for (int b = a - 1; b >= 0 && scenes.rank(scene, b) == scenes.rank(scene, a); b--) {
                if (groups[a] != groups[b] && ties[relation(scene, a, b)]) {
                    merge(groups, groups[a], groups[b]);
                    for (int other = 0; other < groups.length; other++) {
                        if (other != a && other != b) {
                            join(relation(scene, other, a), relation(scene, other, b));
                        }
                    }
                }
            }
        }
    }

    private int relation(int scene, int a, int b) {
        int stored = scenes.relations[scenes.base(scene) + OrderedScenes.rowStart(Math.max(a, b)) + Math.min(a, b)];
        return a > b ? stored : relations.converse(stored);
    }

    private void join(int one, int other) {
        if (kinds[one] != kinds[other]) {
            merge(kinds, kinds[one], kinds[other]);
            kindCount--;
            join(relations.converse(one), relations.converse(other));
        }
    }

    private static void merge(int[] groups, int one, int other) {
        for (int at = 0; at < groups.length; at++) {
            if (groups[at] == Math.max(one, other)) {
                groups[at] = Math.min(one, other);
            }
        }
    }
}
