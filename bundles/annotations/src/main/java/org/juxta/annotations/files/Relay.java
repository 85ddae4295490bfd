package org.juxta.annotations.files;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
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
    private int taken;
    private boolean ended;

    private Relay(Job job, Source<B> source, Function<B, T> work) {
        this.job = job;
        this.source = source;
        this.work = work;
    }

    /** What the work makes of each batch, in order. Of several faults, that of the earliest batch is thrown. */
    public static <B, T> List<T> run(Job job, boolean parallel, Source<B> source, Function<B, T> work) {
        Relay<B, T> relay = new Relay<>(job, source, work);
        if (parallel) {
            job.parallel("reading", job.threads(), thread -> relay.drain());
        } else {
            relay.drain();
        }
        Map.Entry<Integer, InputException> first = relay.faults.firstEntry();
        if (first != null) {
            throw first.getValue();
        }
        return List.copyOf(relay.results.values());
    }

    private void drain() {
        for (Taken<B> next = take(); next != null; next = take()) {
            try {
                results.put(next.number, work.apply(next.batch));
            } catch (InputException fault) {
                faults.put(next.number, fault);
            }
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
