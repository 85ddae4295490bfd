package org.juxta.miner.levelwise;

import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Transactions;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;

/** Mines unrelated scenes as bags of labels, which spares a walk through every choice among objects that are alike. */
final class LabelBags {
    private LabelBags() {}

    static void mine(ArrangementTask task, PatternSink sink, Job job) {
        Transactions.Builder transactions = new Transactions.Builder();
        for (Scene scene : task.related().scenes().scenes()) {
            int[] labels = IntStream.range(0, scene.size())
                    .map(scene::label)
                    .filter(label -> !task.excludedLabels().contains(label))
                    .toArray();
            transactions.add(labels, labels.length);
        }
        int maxSize = task.excludedRelations().contains(0) ? 1 : task.maxSize();
        BagSearch.mine(
                new BagTask(transactions.build(), task.sample(), false, List.of((long) task.minCount()), maxSize),
                sink,
                (part, labels, size, count) -> part.arrangement(labels, new int[Arrangement.pairs(size)], size, count),
                job);
    }
}
