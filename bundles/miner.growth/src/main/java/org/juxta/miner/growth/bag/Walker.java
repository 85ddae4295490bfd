package org.juxta.miner.growth.bag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/** One thread's way through the search, with a table of each kind for each depth. */
final class Walker {
    private final Reporter reporter;
    private final BitPacker packer = new BitPacker();
    private final PlaceCounts counts;
    private final int[] childPlaces;
    private DenseTable[] denseTables = {};
    private SparseTable[] sparseTables = {};
    private Goal goal;
    private Bag bag;

    Walker(Columns columns, Goal goal, Reporter reporter) {
        this.goal = goal;
        this.reporter = reporter;
        bag = new Bag(columns, goal.maxSize());
        counts = new PlaceCounts(columns.size());
        childPlaces = new int[columns.size()];
    }

    void mine(Picks picks, PatternSink.Part out) {
        goal = picks.goal();
        bag = picks.bag().copy();
        walk(picks.table(), picks.from(), picks.to(), 0, out);
        reporter.flush(out);
    }

    /** Makes the one pick, and leaves the rest to others. */
    List<Subtree<Walker>> split(Picks picks) {
        goal = picks.goal();
        bag = picks.bag().copy();
        Table table = picks.table();
        bag.pick(table.columns[picks.from()]);
        Table child = table.pick(picks.from(), this, 0);
        // The child now belongs to the subtrees.
        reach(0);
        denseTables[0] = new DenseTable();
        sparseTables[0] = new SparseTable();
        List<Subtree<Walker>> subtrees = new ArrayList<>();
        if (child != null && fits()) {
            if (isWanted(child)) {
                subtrees.add(reportOf(bag, table.supports[picks.from()], goal));
            }
            subtrees.addAll(Picks.all(child, bag, goal));
        }
        return subtrees;
    }

    static Subtree<Walker> reportOf(Bag bag, int count, Goal goal) {
        return (walker, out) -> {
            walker.reporter.report(bag, count, goal, out);
            walker.reporter.flush(out);
        };
    }

    private void walk(Table table, int from, int to, int depth, PatternSink.Part out) {
        int perfectBefore = bag.perfectCount();
        for (int place = from; place < to; place++) {
            bag.pick(table.columns[place]);
            if (bag.room() > 0 && (goal.closed() || place + 1 < table.size)) {
                Table child = table.pick(place, this, depth);
                if (child != null && fits()) {
                    walk(child, child.first, report(child, table.supports[place], out), depth + 1, out);
                }
            } else if (bag.room() >= 0 && !goal.closed()) {
                reporter.report(bag, table.supports[place], goal, out);
            }
            bag.unpick();
            bag.keepPerfect(perfectBefore);
        }
    }

    /** Reports the bag, and returns where the columns of its table end that are still to be picked. */
    private int report(Table table, int count, PatternSink.Part out) {
        // Where counts are not asked for, columns that are frequent together are as good as perfect.
        int end = reporter.countsOnly() && !goal.closed() ? table.frequentTail(count, goal.minCount()) : table.size;
        int perfectBefore = bag.perfectCount();
        for (int place = end; place < table.size; place++) {
            bag.addPerfect(table.columns[place]);
        }
        if (isWanted(table)) {
            reporter.report(bag, count, goal, out);
        }
        bag.keepPerfect(perfectBefore);
        return end;
    }

    /** Whether to report the bag whose table this is. */
    private boolean isWanted(Table table) {
        return !goal.maximal() || table.size == 0;
    }

    /** Closed bags of the largest size are left to a search for all of that size. */
    private boolean fits() {
        return !goal.closed() || bag.closureSize() < goal.maxSize();
    }

    Goal goal() {
        return goal;
    }

    Bag bag() {
        return bag;
    }

    BitPacker packer() {
        return packer;
    }

    PlaceCounts counts() {
        return counts;
    }

    /** Scratch space by place, all 0 between uses. */
    int[] childPlaces() {
        return childPlaces;
    }

    DenseTable dense(int depth) {
        reach(depth);
        return denseTables[depth];
    }

    SparseTable sparse(int depth) {
        reach(depth);
        return sparseTables[depth];
    }

    private void reach(int depth) {
        if (depth >= denseTables.length) {
            int known = denseTables.length;
            denseTables = Arrays.copyOf(denseTables, depth + 16);
            sparseTables = Arrays.copyOf(sparseTables, depth + 16);
            for (int at = known; at < denseTables.length; at++) {
                denseTables[at] = new DenseTable();
                sparseTables[at] = new SparseTable();
            }
        }
    }
}
