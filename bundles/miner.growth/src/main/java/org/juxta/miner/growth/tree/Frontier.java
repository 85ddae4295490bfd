package org.juxta.miner.growth.tree;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.mine.PatternSink;

/**
 * The subtrees that are still to be mined, in the order of their output. Threads take them from the front, and split
 * the large ones. While the front is being split, others split just behind it, so few pieces are held at a time.
 */
public final class Frontier<W> {
    private static final String STAGE = "mining";
    private static final double WORK_WORTH_SPLITTING = 300_000;
    private static final long PROGRESS_STEPS = 10_000;

    private final PatternSink sink;
    private final Job job;
    private @Nullable Piece<W> front;
    private int parts;
    private double done;
    private boolean failed;

    private static final class Piece<W> {
        final Subtree<W> subtree;
        final double share;
        final boolean large;

        @Nullable
        Piece<W> next;

        @Nullable
        List<Subtree<W>> smaller;

        boolean splitting;
        int part;

        Piece(Subtree<W> subtree, double share, @Nullable Piece<W> next) {
            this.subtree = subtree;
            this.share = share;
            this.next = next;
            large = subtree.work() > WORK_WORTH_SPLITTING && subtree.canSplit();
        }
    }

    private Frontier(List<Subtree<W>> roots, PatternSink sink, Job job) {
        this.sink = sink;
        this.job = job;
        front = chain(roots, 1, null);
    }

    /** Mines some trees on the job's threads. */
    public static <W> void mine(List<Subtree<W>> roots, Supplier<W> workers, PatternSink sink, Job job) {
        Frontier<W> frontier = new Frontier<>(roots, sink, job);
        // Each task is a thread, so what the job reports of them is only how many have ended.
        job.parallel("finishing", job.threads(), workers, (worker, thread) -> frontier.work(worker));
    }

    private void work(W worker) {
        boolean finished = false;
        report(0);
        try {
            for (Piece<W> piece = take(); piece != null; piece = take()) {
                if (piece.large) {
                    finishSplit(piece, piece.subtree.split(worker));
                } else {
                    try (PatternSink.Part out = sink.open(piece.part)) {
                        piece.subtree.mine(worker, out);
                    }
                    report(piece.share);
                }
            }
            finished = true;
        } finally {
            if (!finished) {
                fail();
            }
        }
    }

    private synchronized @Nullable Piece<W> take() {
        while (!failed && front != null) {
            job.check();
            Piece<W> first = front;
            if (!first.large) {
                front = first.next;
                first.next = null;
                first.part = parts++;
                return first;
            }
            if (first.smaller != null) {
                front = chain(first.smaller, first.share, first.next);
                continue;
            }
            Piece<W> unsplit = nextToSplit();
            if (unsplit != null) {
                unsplit.splitting = true;
                return unsplit;
            }
            try {
                wait();
            } catch (InterruptedException e) {
                job.stop("interrupted");
                Thread.currentThread().interrupt();
            }
        }
        return null;
    }

    private @Nullable Piece<W> nextToSplit() {
        int ahead = 0;
        for (Piece<W> piece = front; piece != null && ahead <= job.threads(); piece = piece.next) {
            if (piece.large && !piece.splitting) {
                return piece;
            }
            ahead += piece.large ? 1 : 0;
        }
        return null;
    }

    private static <W> @Nullable Piece<W> chain(List<Subtree<W>> smaller, double share, @Nullable Piece<W> rest) {
        double work = 0;
        for (Subtree<W> subtree : smaller) {
            work += subtree.work() + 1;
        }
        Piece<W> first = rest;
        for (int at = smaller.size() - 1; at >= 0; at--) {
            first = new Piece<>(smaller.get(at), share * (smaller.get(at).work() + 1) / work, first);
        }
        return first;
    }

    private synchronized void finishSplit(Piece<W> piece, List<Subtree<W>> smaller) {
        piece.smaller = smaller;
        notifyAll();
    }

    private synchronized void report(double share) {
        done += share;
        job.progress(STAGE, Math.round(done * PROGRESS_STEPS), PROGRESS_STEPS);
    }

    private synchronized void fail() {
        failed = true;
        notifyAll();
    }
}
