package org.juxta.patterns;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.pipeline.LeasedMiner;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * Runs a miner on the tasks of one search, and gathers what it finds in batches, in a fixed order. A bag's row is its
 * items. An arrangement's row is its size, the task's descriptors, its labels, and its relations column by column.
 */
final class Harvest implements Gatherer {
    private static final long MOST_HELD_BYTES = 32L << 20;

    private final LeasedMiner miner;
    private final Job job;
    private final Wish wish;
    private final Consumer<Batch> all;
    private final Consumer<Batch> closed;
    private final AtomicLong tallied = new AtomicLong();
    private final AtomicInteger largest = new AtomicInteger();

    /**
     * What the receiver can do without.
     *
     * @param closedOnly whether only closed bags are of use
     * @param maximalOnly whether only the maximal ones among them are
     * @param countsOnly whether the patterns that are of use need only be counted
     */
    record Wish(boolean closedOnly, boolean maximalOnly, boolean countsOnly) {}

    /** The batches go to {@code closed} if the miner promises that they hold just the closed bags, else to {@code all}. */
    Harvest(LeasedMiner miner, Job job, Wish wish, Consumer<Batch> all, Consumer<Batch> closed) {
        this.miner = miner;
        this.job = job;
        this.wish = wish;
        this.all = all;
        this.closed = closed;
    }

    @Override
    public void gather(MiningTask task, int... descriptors) {
        Sink sink = new Sink(descriptors, wish.closedOnly() && task instanceof BagTask);
        try {
            miner.mine(task, sink);
        } finally {
            sink.turnstile.rethrow();
        }
        if (!sink.turnstile.isDrained()) {
            throw new JuxtaException("the miner " + miner.name() + " skipped a part of its patterns or left one open");
        }
    }

    @Override
    public boolean gatherAlone(int[] descriptors, long count) {
        Batch batch = new Batch();
        batch.append(0);
        batch.append(descriptors, 0, descriptors.length);
        batch.endRow(count);
        all.accept(batch);
        return true;
    }

    /** Adds rows of one size that were mined elsewhere. */
    void gatherCounted(Batch batch, int size) {
        largest.accumulateAndGet(size, Math::max);
        all.accept(batch);
    }

    /** How many patterns were only counted. */
    long tallied() {
        return tallied.get();
    }

    /** The size of the largest pattern. */
    int largest() {
        return largest.get();
    }

    private final class Sink implements PatternSink {
        private final int[] descriptors;
        private final boolean closedOnly;
        private final Turnstile turnstile;
        private volatile boolean promised;

        Sink(int[] descriptors, boolean closedOnly) {
            this.descriptors = descriptors;
            this.closedOnly = closedOnly;
            this.turnstile = new Turnstile(job, MOST_HELD_BYTES, batch -> (promised ? closed : all).accept(batch));
        }

        @Override
        public Part open(int number) {
            return new OpenPart(this, turnstile.open(number));
        }

        @Override
        public boolean countsOnly() {
            return wish.countsOnly() && (promised || !wish.closedOnly());
        }

        @Override
        public boolean closedOnly() {
            return closedOnly;
        }

        @Override
        public boolean maximalOnly() {
            return closedOnly && wish.maximalOnly();
        }

        @Override
        public void promiseClosed() {
            if (!closedOnly) {
                throw new IllegalStateException("all patterns were asked for, not the closed ones");
            }
            promised = true;
        }
    }

    private final class OpenPart implements PatternSink.Part {
        private final Sink sink;
        private final Turnstile.Lane lane;
        private final boolean countsOnly;
        private Batch batch = new Batch();
        private long counted;
        private int largestSize;

        OpenPart(Sink sink, Turnstile.Lane lane) {
            this.sink = sink;
            this.lane = lane;
            this.countsOnly = sink.countsOnly();
        }

        @Override
        public void arrangement(int[] labels, int[] relations, int size, long count) {
            if (!countsOnly) {
                batch.append(size);
                batch.append(sink.descriptors, 0, sink.descriptors.length);
                batch.append(labels, 0, size);
                batch.append(relations, 0, Arrangement.pairs(size));
            }
            end(size, count);
        }

        @Override
        public void bag(int[] items, int size, long count) {
            if (!countsOnly) {
                batch.append(items, 0, size);
            }
            end(size, count);
        }

        private void end(int size, long count) {
            largestSize = Math.max(largestSize, size);
            if (countsOnly) {
                counted++;
                return;
            }
            batch.endRow(count);
            if (batch.isFull()) {
                Batch full = batch;
                batch = new Batch();
                sink.turnstile.pass(lane, full);
            }
        }

        @Override
        public void tally(long patterns, int size) {
            if (!countsOnly) {
                throw new IllegalStateException("patterns were asked for, not their number");
            }
            counted = Math.addExact(counted, patterns);
            largestSize = Math.max(largestSize, size);
        }

        @Override
        public void close() {
            sink.turnstile.close(lane, batch);
            largest.accumulateAndGet(largestSize, Math::max);
            tallied.accumulateAndGet(counted, Math::addExact);
            counted = 0;
        }
    }
}
