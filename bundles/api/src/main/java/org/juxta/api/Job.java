package org.juxta.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.juxta.api.cluster.Cluster;

/**
 * One question from start to end: its threads, its progress, what its summary will say, and the means to stop it.
 * Extensions are leased to a job until it is closed. Thread-safe.
 *
 * <p>Interrupting the thread that made the job stops it.
 */
public final class Job implements AutoCloseable {
    private final int threads;
    private final Progress progress;
    private final Thread owner = Thread.currentThread();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, Long> tallies = new TreeMap<>();
    private final Set<Usage> usages = new LinkedHashSet<>();
    private final Set<Path> sources = new TreeSet<>();
    private final List<Runnable> releases = new ArrayList<>();
    private final MemoryWatch memory = new MemoryWatch();
    private volatile @Nullable String stopReason;
    private volatile @Nullable Cluster cluster;

    /** What to throw if memory runs short. It is made beforehand, while there is room. */
    private volatile @Nullable InputException shortage;

    private volatile @Nullable InputException exhausted;

    /** A job on all cores that reports no progress. */
    public Job() {
        this(Runtime.getRuntime().availableProcessors(), Progress.UNHEARD);
    }

    public Job(int threads, Progress progress) {
        if (threads < 1) {
            throw new InputException("--threads must be at least 1, not " + threads);
        }
        this.threads = threads;
        this.progress = progress;
    }

    /** How many threads may work at once. No result may depend on it. */
    public int threads() {
        return threads;
    }

    /** Makes every later {@link #check} fail. Returns at once; the first reason stands. */
    public synchronized void stop(String reason) {
        if (stopReason == null) {
            stopReason = reason;
        }
    }

    /**
     * Call this once per batch or subtree, and before a result is published.
     *
     * @throws StoppedException if the job was stopped
     * @throws InputException if work {@linkplain #withinMemory within memory} has nearly filled it
     */
    public void check() {
        if (owner.isInterrupted()) {
            stop("interrupted");
        }
        String reason = stopReason;
        if (reason != null) {
            throw new StoppedException(reason);
        }
        if (shortage != null && exhausted == null && memory.isFull()) {
            runOutOfMemory();
        }
        InputException failure = exhausted;
        if (failure != null) {
            throw failure;
        }
    }

    /**
     * Does work that may outgrow any memory. If it does, the job ends with an {@link InputException} instead of an
     * {@link OutOfMemoryError}, most often at a {@link #check} before the heap is full. Calls may be nested, from one
     * thread at a time.
     *
     * @param advice what does not fit and which option to change: "the patterns do not fit in memory; raise
     *     --min-support". The message adds how to allow more.
     */
    public <T> T withinMemory(String advice, Supplier<T> work) {
        InputException outer = shortage;
        shortage = tooLarge(advice);
        try {
            return work.get();
        } catch (OutOfMemoryError e) {
            runOutOfMemory();
            throw Objects.requireNonNull(exhausted);
        } finally {
            shortage = outer;
        }
    }

    /** The failure of {@link #withinMemory}, for work that can tell beforehand that it will not fit. */
    public static InputException tooLarge(String advice) {
        return new InputException(advice + ", or allow more than "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB with -Xmx in JUXTA_OPTS");
    }

    /** Names a way to free memory, such as emptying a cache, that is tried before the job is given up. */
    public void whenMemoryIsShort(Runnable relief) {
        memory.addRelief(relief);
    }

    /** Ends the work of all threads, if it was to stay within memory. */
    synchronized void runOutOfMemory() {
        if (exhausted == null) {
            exhausted = shortage;
        }
    }

    /** Runs the tasks 0 to {@code count - 1} as {@link #parallel(String, int, Supplier, ObjIntConsumer)} does. */
    public void parallel(String stage, int count, IntConsumer task) {
        parallel(stage, count, () -> task, IntConsumer::accept);
    }

    /**
     * Runs the tasks 0 to {@code count - 1} on the job's threads, starting them in rising order, and reports their
     * progress. It returns when all have ended. After a failure no further task starts, and the failure of the lowest
     * task is thrown.
     *
     * @param workers makes the scratch state of one thread
     * @return the states that were made
     */
    public <W> List<W> parallel(String stage, int count, Supplier<W> workers, ObjIntConsumer<W> task) {
        return new ParallelTasks<>(this, stage, count, workers, task).run();
    }

    /** Reports the progress of work that does not go through {@code parallel}. */
    public void progress(String stage, long done, long total) {
        progress.report(stage, done, total);
    }

    /** Adds a line to the summary, once. */
    public synchronized void note(String line) {
        notes.add(line);
    }

    /** Adds to a count in the summary. {@code what} is a plural phrase: "boxes clipped to the image". */
    public synchronized void tally(String what, long count) {
        if (count != 0) {
            tallies.merge(what, count, Long::sum);
        }
    }

    /** The lines of the summary: notes in their order, then tallies. */
    public synchronized List<String> notes() {
        List<String> lines = new ArrayList<>(notes);
        tallies.forEach((what, count) -> lines.add(String.format(Locale.ROOT, "%s: %,d", what, count)));
        return List.copyOf(lines);
    }

    /** Records a file or folder that this job reads besides its input, so that no output replaces it. */
    public synchronized void reads(Path source) {
        sources.add(source);
    }

    /** What was passed to {@link #reads}. */
    public synchronized List<Path> sources() {
        return List.copyOf(sources);
    }

    /** The notes alone, for a job that does part of another's work. */
    public synchronized List<String> remarks() {
        return List.copyOf(notes);
    }

    public synchronized Map<String, Long> tallies() {
        return Map.copyOf(tallies);
    }

    /** Gives the job a cluster, and says how to give it back. */
    public synchronized void runOn(Cluster executors, Runnable release) {
        cluster = executors;
        releases.add(release);
    }

    /** Where work that can be spread is to be done, if not on the job's threads. */
    public Optional<Cluster> cluster() {
        return Optional.ofNullable(cluster);
    }

    /** Records an extension that this job uses, and what to do when it no longer does. */
    public synchronized void lease(Usage usage, Runnable release) {
        usages.add(usage);
        releases.add(release);
    }

    /** The extensions that this job has used. */
    public synchronized List<Usage> usages() {
        return List.copyOf(usages);
    }

    /** Gives back the leased extensions. */
    @Override
    public void close() {
        List<Runnable> due;
        synchronized (this) {
            due = List.copyOf(releases);
            releases.clear();
        }
        due.forEach(Runnable::run);
    }
}
