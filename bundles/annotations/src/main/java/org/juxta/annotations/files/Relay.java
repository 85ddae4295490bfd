package org.juxta.annotations.files;

import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;

/** Threads take turns at a source that only one can read, and work side by side on what they took. */
public final class Relay<B, T> {
    /** Gives the next batch, or null at the end. */
    @FunctionalInterface
    public interface Source<B> {
        @Nullable
        B next();
    }

    private record Taken<B>(int number, B batch) {}

    private final Job job;
    private final Source<B> source;
    private final Function<B, T> work;
    private final NavigableMap<Integer, T> results = new ConcurrentSkipListMap<>();
    private final NavigableMap<Integer, InputException> faults = new ConcurrentSkipListMap<>();
    private final Consumer<T> receiver;
    private final Lock delivery = new ReentrantLock();
    private int delivered;
    private int taken;
    private boolean ended;

    private Relay(Job job, Source<B> source, Function<B, T> work, Consumer<T> receiver) {
        this.job = job;
        this.source = source;
        this.work = work;
        this.receiver = receiver;
    }

    /**
     * Hands what the work makes of each batch to a receiver, in order and one at a time. Of several faults, that of the
     * earliest batch is thrown.
     */
    public static <B, T> void run(
            Job job, boolean parallel, Source<B> source, Function<B, T> work, Consumer<T> receiver) {
        Relay<B, T> relay = new Relay<>(job, source, work, receiver);
        if (parallel) {
            job.parallel("reading", job.threads(), thread -> relay.drain());
        } else {
            relay.drain();
        }
        relay.deliver();
        Map.Entry<Integer, InputException> first = relay.faults.firstEntry();
        if (first != null) {
            throw first.getValue();
        }
    }

    private void drain() {
        for (Taken<B> next = take(); next != null; next = take()) {
            try {
                results.put(next.number, work.apply(next.batch));
            } catch (InputException fault) {
                faults.put(next.number, fault);
            }
            deliver();
        }
    }

    /** A thread that finds another delivering goes on with its work. What it leaves is delivered later. */
    private void deliver() {
        if (!delivery.tryLock()) {
            return;
        }
        try {
            for (T result = results.remove(delivered); result != null; result = results.remove(++delivered)) {
                receiver.accept(result);
            }
        } catch (InputException fault) {
            faults.put(delivered, fault);
        } finally {
            delivery.unlock();
        }
    }

    private synchronized @Nullable Taken<B> take() {
        job.check();
        try {
            B batch = ended || !faults.isEmpty() ? null : source.next();
            ended = batch == null;
            return batch == null ? null : new Taken<>(taken++, batch);
        } catch (InputException fault) {
            faults.put(taken, fault);
            return null;
        }
    }
}
