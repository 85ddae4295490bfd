package org.juxta.miner.levelwise;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;

/** The level-wise search for bags, whose items may recur. */
final class BagSearch implements Search {
    /** Hands a frequent bag to a part of the sink. */
    @FunctionalInterface
    interface Report {
        void send(PatternSink.Part part, int[] items, int size, long count);
    }

    private final BagTask task;
    private final Job job;
    private final BagTable table;
    private final BagTree tree = new BagTree();
    private final boolean[] useful;
    private BagLevel[] levels = {};
    private boolean[][] live = {};
    private long[] frequentCounts = {};

    BagSearch(BagTask task, Batches batches, Job job) {
        this.task = task;
        this.job = job;
        table = new BagTable(task.transactions(), task.sample(), batches, job);
        useful = new boolean[task.transactions().itemCount()];
    }

    static void mine(BagTask task, PatternSink sink, Report report, Job job) {
        Batches batches = new Batches(task.sample());
        BagSearch search = new BagSearch(task, batches, job);
        Levels.climb(search, batches, task.maxSize(), job, size -> {
            try (PatternSink.Part part = sink.open(size - 1)) {
                int[] items = new int[size];
                for (int bag = 0; bag < search.frequentCounts.length; bag++) {
                    job.check();
                    search.tree.spell(size, bag, items);
                    report.send(part, items, size, search.frequentCounts[bag]);
                }
            }
        });
    }

    @Override
    public Proposal propose(int size) {
        int[] mostTimes = table.mostTimes();
        if (size == 1) {
            int[] items = IntStream.range(0, mostTimes.length)
                    .filter(item -> mostTimes[item] > 0)
                    .toArray();
            prepare(size, new BagLevel(new int[] {0, items.length}, items));
            return new Proposal(items.length, items.length);
        }
        BagJoin join = new BagJoin(tree, size - 1, mostTimes);
        prepare(size, join.candidates(job));
        return new Proposal(join.joined(), levels[size].size());
    }

    /** Marks the bags that lead to a candidate, and the items that a candidate has. */
    private void prepare(int size, BagLevel candidates) {
        levels = new BagLevel[size + 1];
        Arrays.setAll(levels, length -> length < size ? tree.level(length) : candidates);
        live = new boolean[size + 1][];
        live[size] = new boolean[candidates.size()];
        Arrays.fill(live[size], true);
        Arrays.fill(useful, false);
        for (int length = size; length > 0; length--) {
            boolean[] leads = live[length];
            live[length - 1] = levels[length].parentsOf(bag -> leads[bag]);
            for (int bag = 0; bag < leads.length; bag++) {
                useful[levels[length].item(bag)] |= leads[bag];
            }
        }
    }

    @Override
    public IntConsumer scanner(int size, Tally tally) {
        BagCounter counter = new BagCounter(levels, live, task.byOccurrences(), tally);
        return batch -> table.scan(batch, useful, size, (unit, entries, start, end) -> {
            job.check();
            return counter.read(unit, entries, start, end);
        });
    }

    @Override
    public void spell(int size, IntPredicate wanted, ObjIntConsumer<int[]> candidates) {
        int[] parents = levels[size].parents();
        for (int bag = 0; bag < parents.length; bag++) {
            if (wanted.test(bag)) {
                int[] items = new int[size];
                tree.spell(size - 1, parents[bag], items);
                items[size - 1] = levels[size].item(bag);
                candidates.accept(items, bag);
            }
        }
    }

    @Override
    public long minCount(int size) {
        return task.minCount(size);
    }

    @Override
    public int keepFrequent(int size, long[] counts) {
        long least = minCount(size);
        tree.add(levels[size].where(bag -> counts[bag] >= least));
        frequentCounts = Arrays.stream(counts).filter(count -> count >= least).toArray();
        return frequentCounts.length;
    }
}
