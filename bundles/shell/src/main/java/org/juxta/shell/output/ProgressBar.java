package org.juxta.shell.output;

import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.juxta.api.Progress;

/** One line of a terminal, redrawn as a job goes on. A short job shows none. */
public final class ProgressBar implements Progress {
    private static final long FIRST_DELAY = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream terminal;
    private final LongSupplier nanoClock;
    private volatile long due;
    private boolean drawn;
    private boolean ended;

    public ProgressBar(PrintStream terminal, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        this.due = nanoClock.getAsLong() + FIRST_DELAY;
    }

    @Override
    public void report(String stage, long done, long total) {
        long now = nanoClock.getAsLong();
        if (now - due >= 0 && total > 0) {
            due = now + PAUSE;
            draw(stage, Math.max(0, Math.min(1, (double) done / total)));
        }
    }

    /** Erases the bar for good, so that other output can have the line. */
    public synchronized void end() {
        if (drawn && !ended) {
            terminal.print(ERASE_LINE);
            terminal.flush();
        }
        ended = true;
    }

    private synchronized void draw(String stage, double share) {
        if (!ended) {
            int filled = (int) (share * WIDTH);
            String bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] ";
            terminal.print(ERASE_LINE + bar + (int) (share * 100) + "% " + Text.printable(stage));
            terminal.flush();
            drawn = true;
        }
    }
}
