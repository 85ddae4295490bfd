package org.juxta.patterns;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.StoppedException;

/**
 * Passes on the batches of numbered parts in the order of the numbers, from one thread at a time. Parts that are ahead
 * of their turn are held up to a limit; beyond it their threads wait. Thread-safe.
 */
final class Turnstile {
    /** A job is stopped without notice, so waiting threads look at it this often. */
    private static final long MILLISECONDS_BETWEEN_CHECKS = 50;

    private final Job job;
    private final long mostHeldBytes;
    private final Consumer<Batch> receiver;
    private final Map<Integer, Lane> lanes = new HashMap<>();
    private int turn;
    private long heldBytes;
    private @Nullable Throwable failure;

    /** One part. */
    static final class Lane {
        private final int number;
        private final Thread opener = Thread.currentThread();
        private final List<Batch> held = new ArrayList<>();
        private boolean closed;

        private Lane(int number) {
            this.number = number;
        }
    }

    Turnstile(Job job, long mostHeldBytes, Consumer<Batch> receiver) {
        this.job = job;
        this.mostHeldBytes = mostHeldBytes;
        this.receiver = receiver;
    }

    synchronized Lane open(int number) {
        if (number < turn || lanes.containsKey(number)) {
            throw new IllegalArgumentException("part " + number + " was opened before");
        }
        awaitRoom(number);
        Lane lane = new Lane(number);
        lanes.put(number, lane);
        return lane;
    }

    synchronized void pass(Lane lane, Batch batch) {
        awaitRoom(lane.number);
        take(lane, batch);
        check();
    }

    /** It neither waits nor throws, because parts are closed after failures too. */
    synchronized void close(Lane lane, Batch last) {
        if (lane.closed) {
            return;
        }
        take(lane, last);
        lane.closed = true;
        for (Lane due = lanes.get(turn); due != null; due = lanes.get(++turn)) {
            for (Batch batch : due.held) {
                heldBytes -= batch.bytes();
                deliver(batch);
            }
            due.held.clear();
            if (!due.closed) {
                break;
            }
            lanes.remove(turn);
        }
        notifyAll();
    }

    /** Throws what the receiver threw. The miner only hears that it was stopped, so that it is not blamed. */
    synchronized void rethrow() {
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure instanceof Error error) {
            throw error;
        }
    }

    /** Whether every part was closed, without gaps in their numbers. */
    synchronized boolean isDrained() {
        return lanes.isEmpty();
    }

    private void take(Lane lane, Batch batch) {
        if (batch.size() == 0) {
            return;
        }
        if (lane.number == turn) {
            deliver(batch);
        } else {
            lane.held.add(batch);
            heldBytes += batch.bytes();
        }
    }

    private void deliver(Batch batch) {
        try {
            if (failure == null) {
                job.check();
                receiver.accept(batch);
            }
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
    }

    private void awaitRoom(int number) {
        check();
        while (number != turn && heldBytes > mostHeldBytes && isAnotherThreadsTurn()) {
            try {
                wait(MILLISECONDS_BETWEEN_CHECKS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                job.stop("interrupted");
            }
            check();
        }
    }

    /** Only then is the wait sure to end: a part that is not open yet may belong to a thread that has failed. */
    private boolean isAnotherThreadsTurn() {
        Lane due = lanes.get(turn);
        return due != null && !due.opener.equals(Thread.currentThread());
    }

    private void check() {
        job.check();
        if (failure != null) {
            throw new StoppedException("no more patterns are wanted");
        }
    }
}
