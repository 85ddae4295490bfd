package org.juxta.miner.growth.near;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import org.juxta.api.Job;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.Participation;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;

/**
 * Mines groups of neighbours, one size after another. Their occurrences far outnumber their arrangements, so none is
 * kept: each pass walks through the groups again, as far as they are frequent, and counts those one object larger.
 */
public final class NeighbourMining {
    private final NeighbourScenes near;
    private final Sample sample;
    private final IntUnaryOperator minCountOfLabel;
    private final Participation shares;
    private final PatternSink sink;
    private final Job job;

    /** A form with its count. */
    private record View(Arrangement form, int label, int count) {}

    private NeighbourMining(
            NeighbourScenes near, Sample sample, IntUnaryOperator minCountOfLabel, PatternSink sink, Job job) {
        this.near = near;
        this.sample = sample;
        this.minCountOfLabel = minCountOfLabel;
        this.shares = new Participation(near.scenes());
        this.sink = sink;
        this.job = job;
    }

    public static void run(NeighbourTask task, PatternSink sink, Job job) {
        new NeighbourMining(task.near(), task.sample(), label -> task.minCount(), sink, job)
                .mine(false, task.maxSize(), task.excludedLabels(), task.excludedRelations());
    }

    public static void run(ParticipationTask task, PatternSink sink, Job job) {
        if (task.near().isEmpty()) {
            LabelMining.run(task, sink, job);
        } else {
            new NeighbourMining(task.near().get(), task.sample(), task.minCounts()::get, sink, job)
                    .mine(true, task.maxSize(), task.excludedLabels(), task.excludedRelations());
        }
    }

    private void mine(boolean anchored, int maxSize, Set<Integer> excludedLabels, Set<Integer> excludedRelations) {
        List<Candidates> smaller = new ArrayList<>();
        Set<Arrangement> parts = Set.of();
        do {
            Pass pass = new Pass(
                    near, anchored, excludedLabels, excludedRelations, List.copyOf(smaller), parts, new Candidates());
            Map<Arrangement, View> frequent = frequent(pass.candidates(), pass.count(sample, job));
            report(frequent, smaller.size());
            parts = frequent.keySet();
            if (pass.size() < maxSize) {
                smaller.add(viewsOf(parts, pass.candidates()));
            } else {
                return;
            }
        } while (!parts.isEmpty());
    }

    /** Each frequent arrangement, with its weakest view. Without anchors it has just one. */
    private Map<Arrangement, View> frequent(Candidates candidates, int[] counts) {
        Comparator<View> strength = (a, b) -> shares.compare(a.label(), a.count(), b.label(), b.count());
        BinaryOperator<View> weaker = BinaryOperator.minBy(strength.thenComparing(View::form));
        Canonicalizer canonical = new Canonicalizer(near.vocabulary());
        Map<Arrangement, View> frequent = new HashMap<>();
        List<Arrangement> rare = new ArrayList<>();
        for (int number = 0; number < counts.length; number++) {
            job.check();
            Arrangement form = candidates.form(number);
            View view = new View(form, Anchors.labels(form)[0], counts[number]);
            if (view.count() >= minCountOfLabel.applyAsInt(view.label())) {
                frequent.merge(Anchors.released(form, canonical), view, weaker);
            } else {
                rare.add(form);
            }
        }
        for (Arrangement form : rare) {
            job.check();
            frequent.remove(Anchors.released(form, canonical));
        }
        return frequent;
    }

    private Candidates viewsOf(Set<Arrangement> frequent, Candidates candidates) {
        Canonicalizer canonical = new Canonicalizer(near.vocabulary());
        Candidates views = new Candidates();
        for (int number = 0; number < candidates.size(); number++) {
            job.check();
            if (frequent.contains(Anchors.released(candidates.form(number), canonical))) {
                views.add(candidates.form(number));
            }
        }
        return views;
    }

    private void report(Map<Arrangement, View> frequent, int part) {
        List<View> views = new ArrayList<>(frequent.values());
        views.sort((a, b) -> {
            job.check();
            return a.form().compareTo(b.form());
        });
        try (PatternSink.Part out = sink.open(part)) {
            for (View view : views) {
                job.check();
                Arrangement form = view.form();
                out.arrangement(Anchors.labels(form), form.columns(), form.size(), view.count());
            }
        }
    }
}
