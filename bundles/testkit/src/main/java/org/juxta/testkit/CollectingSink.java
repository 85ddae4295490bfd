package org.juxta.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.relation.Vocabulary;

/**
 * Keeps what a miner finds for one task, and holds it to the contract of {@link PatternSink}. A breach is thrown where
 * it happens, and again when the patterns are asked for, in case the miner swallowed it. Thread-safe.
 */
public final class CollectingSink implements PatternSink {
    private final MiningTask task;
    private final boolean countsOnly;
    private final boolean closedOnly;
    private final Runnable onPattern;
    private final NavigableMap<Integer, Run> parts = new TreeMap<>();
    private final Map<Thread, Run> latest = new HashMap<>();
    private volatile boolean maximalOnly;
    private boolean promisedClosed;
    private long tallied;
    private int largestSize;
    private @Nullable String breach;

    /** A sink that wants every pattern. */
    public CollectingSink(MiningTask task) {
        this(task, false, false);
    }

    public CollectingSink(MiningTask task, boolean countsOnly, boolean closedOnly) {
        this(task, countsOnly, closedOnly, () -> {});
    }

    CollectingSink(MiningTask task, boolean countsOnly, boolean closedOnly, Runnable onPattern) {
        this.task = task;
        this.countsOnly = countsOnly;
        this.closedOnly = closedOnly;
        this.onPattern = onPattern;
    }

    /** Runs a miner without arguments, and returns what {@link BruteForce#mine} should equal. */
    public static Map<Found, Long> mine(Miner miner, MiningTask task, int threads) {
        CollectingSink sink = new CollectingSink(task);
        miner.mine(task, Arguments.NONE, sink, ExtensionLaws.job(threads));
        return sink.patterns();
    }

    @Override
    public synchronized Part open(int number) {
        require(number >= 0 && !parts.containsKey(number), "part " + number + " is opened twice or is negative");
        Run before = latest.get(Thread.currentThread());
        if (before != null) {
            require(
                    before.closed && before.number < number,
                    "one thread opens part " + number + (before.closed ? " after part " : " before it closes part ")
                            + before.number + ", which can block for ever");
        }
        Run run = new Run(number);
        parts.put(number, run);
        latest.put(Thread.currentThread(), run);
        return run;
    }

    @Override
    public boolean countsOnly() {
        return countsOnly;
    }

    @Override
    public boolean closedOnly() {
        return closedOnly;
    }

    @Override
    public boolean maximalOnly() {
        return maximalOnly;
    }

    static CollectingSink ofMaximalBags(MiningTask task) {
        CollectingSink sink = new CollectingSink(task, false, true);
        sink.maximalOnly = true;
        return sink;
    }

    @Override
    public synchronized void promiseClosed() {
        require(closedOnly, "it promises closed bags to a sink that wants all");
        require(parts.isEmpty(), "it promises closed bags after the first part");
        promisedClosed = true;
    }

    public synchronized boolean promisedClosed() {
        return promisedClosed;
    }

    /** The patterns with their counts, in the order of their parts. None may have come twice. */
    public synchronized Map<Found, Long> patterns() {
        Map<Found, Long> patterns = new LinkedHashMap<>();
        for (Map.Entry<Found, Long> pattern : sequence()) {
            Breach.unless(
                    patterns.put(pattern.getKey(), pattern.getValue()) == null,
                    () -> PatternText.of(pattern.getKey(), task) + " comes twice");
        }
        return patterns;
    }

    /** The number of patterns, tallied ones included. */
    public synchronized long total() {
        return sequence().size() + tallied;
    }

    /** The size of the largest pattern, tallied ones included, or 0. */
    public synchronized int largestSize() {
        return largestSize;
    }

    synchronized List<Map.Entry<Found, Long>> sequence() {
        checkClosed();
        require(parts.isEmpty() || parts.lastKey() == parts.size() - 1, "the parts " + parts.keySet() + " have a gap");
        return parts.values().stream().flatMap(run -> run.patterns.stream()).toList();
    }

    /** The label that each arrangement of the {@link #sequence} was given with first. */
    synchronized List<Integer> firstLabels() {
        return parts.values().stream().flatMap(run -> run.firstLabels.stream()).toList();
    }

    /** What must hold even after a failure. */
    synchronized void checkClosed() {
        if (breach != null) {
            throw new Breach(breach);
        }
        parts.values().forEach(run -> require(run.closed, "part " + run.number + " is never closed"));
    }

    private synchronized void require(boolean holds, String problem) {
        if (!holds) {
            breach = breach == null ? problem : breach;
            throw new Breach(problem);
        }
    }

    private synchronized void count(Run run, long talliedPatterns, int size) {
        require(!run.closed, "a part is used after it was closed");
        require(size >= 1 && size <= task.maxSize(), "a pattern has size " + size);
        tallied += talliedPatterns;
        largestSize = Math.max(largestSize, size);
        onPattern.run();
    }

    private final class Run implements Part {
        private final int number;
        private final List<Map.Entry<Found, Long>> patterns = new ArrayList<>();
        private final List<Integer> firstLabels = new ArrayList<>();
        private volatile boolean closed;

        Run(int number) {
            this.number = number;
        }

        @Override
        public void arrangement(int[] labels, int[] relations, int size, long count) {
            require(!(task instanceof BagTask), "it gives an arrangement where bags are asked for");
            count(this, 0, size);
            Vocabulary vocabulary = Groups.of(task).vocabulary();
            Found found = Found.arrangement(
                    Arrays.copyOf(labels, size),
                    (i, j) -> i < j
                            ? relations[j * (j - 1) / 2 + i]
                            : vocabulary.converse(relations[i * (i - 1) / 2 + j]));
            patterns.add(Map.entry(found, count));
            firstLabels.add(labels[0]);
        }

        @Override
        public void bag(int[] items, int size, long count) {
            require(task instanceof BagTask, "it gives a bag where arrangements are asked for");
            count(this, 0, size);
            patterns.add(Map.entry(Found.bag(Arrays.copyOf(items, size)), count));
        }

        @Override
        public void tally(long patterns, int largestSize) {
            require(countsOnly, "it tallies patterns that the sink wants to see");
            if (patterns != 0) {
                count(this, patterns, largestSize);
            }
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
