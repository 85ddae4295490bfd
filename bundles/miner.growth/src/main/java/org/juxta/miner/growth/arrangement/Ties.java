package org.juxta.miner.growth.arrangement;

import java.util.List;
import java.util.function.IntPredicate;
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
    private final Kinds kinds;

    Ties(OrderedScenes scenes, Relations relations, Job job) {
        this.job = job;
        this.scenes = scenes;
        this.relations = relations;
        ties = new boolean[relations.size()];
        kinds = new Kinds(relations);
        List<boolean[]> along = scenes.inParallel(job, () -> new boolean[ties.length], this::markRelationsWithinLabels);
        IntPredicate occurs = relation -> along.stream().anyMatch(seen -> seen[relation]);
        int firstTie = -1;
        for (int relation = 0; relation < ties.length; relation++) {
            ties[relation] = occurs.test(relation) && occurs.test(relations.converse(relation));
            if (ties[relation]) {
                firstTie = firstTie < 0 ? relation : firstTie;
                kinds.join(firstTie, relation);
            }
        }
        if (firstTie >= 0 && kinds.count() > 1) {
            scenes.inParallel(job, () -> new Kinds(relations), this::joinSwaps).forEach(kinds::include);
        }
    }

    /** Whether some arrangement may have several spellings. */
    boolean matter() {
        return kinds.count() < ties.length;
    }

    /** Whether two objects of one label, so related, could stand in the other order and spell something else. */
    boolean isOpen(int relation) {
        return ties[relation] && matter();
    }

    /** The least relation of the same kind. */
    int kind(int relation) {
        return kinds.of(relation);
    }

    private void markRelationsWithinLabels(boolean[] along, int scene) {
        for (int a = 1; a < scenes.objectCount(scene); a++) {
            job.check();
            for (int b = a - 1; b >= 0 && scenes.rank(scene, b) == scenes.rank(scene, a); b--) {
                along[relation(scene, a, b)] = true;
            }
        }
    }

    /** All ties are of one kind, so it is enough to swap the pairs that connect tied objects. */
    private void joinSwaps(Kinds found, int scene) {
        int[] groups = new int[scenes.objectCount(scene)];
        for (int a = 0; a < groups.length; a++) {
            job.check();
            groups[a] = a;
            for (int b = a - 1; b >= 0 && scenes.rank(scene, b) == scenes.rank(scene, a); b--) {
                if (groups[a] != groups[b] && ties[relation(scene, a, b)]) {
                    Kinds.merge(groups, a + 1, groups[a], groups[b]);
                    for (int other = 0; other < groups.length; other++) {
                        if (other != a && other != b) {
                            found.join(relation(scene, other, a), relation(scene, other, b));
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
}
