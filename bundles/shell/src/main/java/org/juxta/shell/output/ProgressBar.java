package org.juxta.shell.output;

import java.io.PrintStream;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Progress;

/**
 * Shows how far a job has come and how long it has taken, also while one step takes long. A terminal gets one line that
 * is redrawn; a log gets a line now and then. A short job shows nothing.
 */
public final class ProgressBar implements Progress {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final Duration FIRST_BAR = Duration.ofMillis(500);
    private static final Duration FIRST_LINE = Duration.ofSeconds(10);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);
    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream err;
    private final boolean terminal;
    private final LongSupplier nanoClock;
    private final long start;
    private volatile @Nullable Step step;
    private long due;
    private boolean drawn;
    private boolean ended;

    private record Step(String stage, double share) {}

    public ProgressBar(PrintStream err, boolean terminal, LongSupplier nanoClock) {
        this.err = err;
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        this.start = nanoClock.getAsLong();
        this.due = (terminal ? FIRST_BAR : FIRST_LINE).toNanos();
    }

    @Override
    public void report(String stage, long done, long total) {
        if (total > 0) {
            step = new Step(stage, Math.max(0, Math.min(1, (double) done / total)));
        }
    }

    /** Shows the progress, from a thread of its own, until the {@link #end}. */
    public void start() {
        Thread thread = new Thread(this::tickUntilEnd, "juxta-progress");
        thread.setDaemon(true);
        thread.start();
    }

    /** Erases the bar for good, so that other output can have the line. */
    public synchronized void end() {
        if (drawn && !ended) {
            err.print(ERASE_LINE);
            err.flush();
        }
        ended = true;
        notifyAll();
    }

    private synchronized void tickUntilEnd() {
        try {
            while (!ended) {
                wait(TICK.toMillis());
                tick();
            }
        } catch (InterruptedException | OutOfMemoryError e) {
            // The job reports its own end.
        }
    }

    synchronized void tick() {
        Step now = step;
        long elapsed = nanoClock.getAsLong() - start;
        if (ended || now == null || elapsed < due) {
            return;
        }
        String text = (int) (now.share() * 100) + "% " + Text.printable(now.stage()) + ", after "
                + Duration.ofNanos(elapsed).toSeconds() + " s";
        if (terminal) {
            int filled = (int) (now.share() * WIDTH);
            err.print(ERASE_LINE + "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + text);
            drawn = true;
        } else {
            err.println(text);
            due = elapsed + Math.min(elapsed, LONGEST_SILENCE.toNanos());
        }
        err.flush();
    }
}
