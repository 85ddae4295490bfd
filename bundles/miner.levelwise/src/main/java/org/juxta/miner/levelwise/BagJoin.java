package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import org.juxta.api.Job;

/** Joins frequent bags that differ in their last item only, or a bag with itself, and prunes by sub-bags. */
final class BagJoin {
    private static final int BAGS_PER_TASK = 64;

    private final BagTree tree;
    private final int size;
    private final int[] mostTimes;
    private final LongAdder joined = new LongAdder();

    /**
     * Prepares to join the bags of a size.
     *
     * @param mostTimes by item, the most times that one scene has it
     */
    BagJoin(BagTree tree, int size, int[] mostTimes) {
        this.tree = tree;
        this.size = size;
        this.mostTimes = mostTimes;
    }

    BagLevel candidates(Job job) {
        int bags = tree.level(size).size();
        int[] starts = new int[bags + 1];
        int[][] found = new int[(bags - 1) / BAGS_PER_TASK + 1][];
        job.parallel("joining size " + (size + 1), found.length, task -> {
            IntArrayList lastItems = new IntArrayList();
            for (int bag = task * BAGS_PER_TASK; bag < Math.min(bags, (task + 1) * BAGS_PER_TASK); bag++) {
                int before = lastItems.size();
                join(bag, lastItems);
                starts[bag + 1] = lastItems.size() - before;
            }
            found[task] = lastItems.toIntArray();
        });
        for (int bag = 0; bag < bags; bag++) {
            starts[bag + 1] = Math.addExact(starts[bag + 1], starts[bag]);
        }
        int[] items = new int[starts[bags]];
        for (int task = 0; task < found.length; task++) {
            System.arraycopy(found[task], 0, items, starts[task * BAGS_PER_TASK], found[task].length);
        }
        return new BagLevel(starts, items);
    }

    long joined() {
        return joined.sum();
    }

    private void join(int bag, IntArrayList lastItems) {
        BagLevel level = tree.level(size);
        int[] items = new int[size];
        tree.spell(size, bag, items);
        int[] subBags = new int[size];
        Arrays.setAll(subBags, place -> tree.without(items, place));
        int most = mostTimes[items[size - 1]];
        boolean usedUp = most <= size && items[size - most] == items[size - 1];
        int first = usedUp ? bag + 1 : bag;
        int end = level.end(subBags[size - 1]);
        joined.add(end - first);
        for (int sibling = first; sibling < end; sibling++) {
            int place = 0;
            while (place < size - 1 && level.child(subBags[place], level.item(sibling)) >= 0) {
                place++;
            }
            if (place == size - 1) {
                lastItems.add(level.item(sibling));
            }
        }
    }
}
