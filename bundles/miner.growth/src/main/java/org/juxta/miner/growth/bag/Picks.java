package org.juxta.miner.growth.bag;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/** The search from some columns of a table, each picked in turn to join a bag that no one changes. */
record Picks(Table table, int from, int to, Bag bag, Goal goal, double work, boolean canSplit)
        implements Subtree<Walker> {
    /** Light picks are handed out together. */
    private static final double WORK_PER_PIECE = 100_000;

    static List<Picks> all(Table table, Bag bag, Goal goal) {
        List<Picks> pieces = new ArrayList<>();
        int moreItems = bag.room() - 1;
        int to = table.first;
        while (to < table.size) {
            int from = to;
            double work = table.work(to++, moreItems);
            while (to < table.size && work + table.work(to, moreItems) < WORK_PER_PIECE) {
                work += table.work(to++, moreItems);
            }
            boolean canSplit = to == from + 1 && bag.roomAfter(table.columns[from]) > 1;
            pieces.add(new Picks(table, from, to, bag, goal, work, canSplit));
        }
        return pieces;
    }

    @Override
    public void mine(Walker walker, PatternSink.Part out) {
        walker.mine(this, out);
    }

    @Override
    public List<Subtree<Walker>> split(Walker walker) {
        return walker.split(this);
    }
}
