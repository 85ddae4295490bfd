package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Frontier;
import org.juxta.miner.growth.tree.Subtree;

/** The whole search for the arrangements of a task. */
public final class ArrangementMining {
    private ArrangementMining() {}

    public static void run(ArrangementTask task, PatternSink sink, Job job) {
        FrequentLabels labels = new FrequentLabels(task);
        Relations relations = new Relations(task);
        OrderedScenes scenes = new OrderedScenes(task, labels, relations, job);
        Search search = new Search(
                task,
                relations,
                scenes,
                new Ties(scenes, relations, job),
                new WorkEstimates(scenes.mostObjects()),
                new SpareRows.Shared(),
                sink.countsOnly(),
                job);
        List<Subtree<Grower>> pieces = new ArrayList<>();
        pieces.add((grower, out) -> grower.report(labels.spellings(), out));
        if (task.maxSize() > 1) {
            pieces.addAll(new Grower(search).growRoot(labels.spellings()).subtrees());
        }
        Frontier.mine(pieces, () -> new Grower(search), sink, job);
    }
}
