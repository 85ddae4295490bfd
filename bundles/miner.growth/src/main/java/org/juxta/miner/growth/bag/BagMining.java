package org.juxta.miner.growth.bag;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Frontier;
import org.juxta.miner.growth.tree.Subtree;

/** The whole search for the bags of a task in which each scene is a unit. */
public final class BagMining {
    private BagMining() {}

    public static void run(BagTask task, PatternSink sink, Job job) {
        if (sink.closedOnly() && !sink.maximalOnly()) {
            sink.promiseClosed();
        }
        Columns columns = new Columns(task);
        if (columns.size() == 0) {
            return;
        }
        int minCount = (int) task.minCount(1);
        Goal goal = new Goal(minCount, 1, task.maxSize(), sink.closedOnly(), sink.maximalOnly());
        List<Subtree<Walker>> pieces = new ArrayList<>(picks(task, columns, goal));
        if (goal.closed() && task.maxSize() <= columns.size()) {
            // Within the size limit, every bag of the largest size is closed.
            Goal largest = new Goal(minCount, task.maxSize(), task.maxSize(), false, false);
            pieces.addAll(picks(task, columns, largest));
        }
        int itemCount = task.transactions().itemCount();
        Frontier.mine(
                pieces,
                () -> new Walker(columns, goal, new Reporter(columns, itemCount, sink.countsOnly(), job)),
                sink,
                job);
    }

    private static List<Picks> picks(BagTask task, Columns columns, Goal goal) {
        return Picks.all(Table.of(columns, task.sample(), goal.closed()), new Bag(columns, task.maxSize()), goal);
    }
}
