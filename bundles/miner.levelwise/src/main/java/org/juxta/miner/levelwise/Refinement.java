package org.juxta.miner.levelwise;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/**
 * Mines under the parents of a model's relations, then counts in one more scan the model's own patterns within the
 * frequent ones. No pattern is more frequent than its parent, so none is missed.
 */
final class Refinement extends OccurrenceWalk {
    private static final class Support {
        private int units;
        private int lastUnit = -1;

        Support absorb(Support other) {
            units += other.units;
            return this;
        }
    }

    private final Map<Arrangement, Support> supports = new HashMap<>();
    private final RelatedScenes related;
    private final Canonicalizer form;
    private final int[] labels;
    private final int[] columns;

    private Refinement(SceneView view, Batches batches, Job job, ArrangementSearch coarse) {
        super(view, batches, job, coarse.root(), 1, coarse.largestSize());
        related = view.task().related();
        form = new Canonicalizer(related.vocabulary());
        labels = new int[picked.length];
        columns = new int[Arrangement.pairs(picked.length)];
    }

    static void mine(ArrangementTask task, ParentVocabulary parents, PatternSink sink, Job job) {
        SceneView view = new SceneView(task, parents.vocabulary(), parents::parentOf);
        Batches batches = new Batches(task.sample());
        ArrangementSearch coarse =
                new ArrangementSearch(view, parents.vocabulary().composition(), batches, job);
        Levels.climb(coarse, batches, task.maxSize(), job, size -> {});
        if (coarse.largestSize() > 0) {
            List<Refinement> walks = job.parallel(
                    "refining", batches.count(), () -> new Refinement(view, batches, job, coarse), Refinement::accept);
            report(walks.stream().reduce(Refinement::absorb).orElseThrow().supports, task.minCount(), sink, job);
        }
    }

    private static void report(Map<Arrangement, Support> supports, int minCount, PatternSink sink, Job job) {
        List<Map.Entry<Arrangement, Support>> frequent = supports.entrySet().stream()
                .filter(entry -> entry.getValue().units >= minCount)
                .sorted(Map.Entry.comparingByKey())
                .toList();
        job.note(String.format(
                Locale.ROOT,
                "refined in one scan: %,d candidates, %,d frequent at %,d",
                supports.size(),
                frequent.size(),
                minCount));
        try (PatternSink.Part part = sink.open(0)) {
            for (Map.Entry<Arrangement, Support> entry : frequent) {
                job.check();
                Arrangement pattern = entry.getKey();
                part.arrangement(pattern.labels(), pattern.columns(), pattern.size(), entry.getValue().units);
            }
        }
    }

    private Refinement absorb(Refinement other) {
        other.supports.forEach((pattern, support) -> supports.merge(pattern, support, Support::absorb));
        other.supports.clear();
        return this;
    }

    @Override
    void found(Scene scene, int unit, int size, int candidate) {
        int at = 0;
        for (int b = 0; b < size; b++) {
            labels[b] = scene.label(picked[b]);
            for (int a = 0; a < b; a++) {
                columns[at++] = related.relation(scene, picked[a], picked[b]);
            }
        }
        Support support = supports.computeIfAbsent(
                form.fromColumns(labels, columns, size).arrangement(), unused -> new Support());
        if (support.lastUnit != unit) {
            support.lastUnit = unit;
            support.units++;
        }
    }
}
