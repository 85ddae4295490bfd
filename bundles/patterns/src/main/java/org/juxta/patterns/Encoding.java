package org.juxta.patterns;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.juxta.api.Job;
import org.juxta.api.pattern.PatternEncoder;

/**
 * Encodes batches on several threads, and writes them in their order. Encoding takes longer than mining, and only one
 * of a miner's threads has its turn at a time, so that thread hands the work on. Not thread-safe.
 */
final class Encoding implements AutoCloseable {
    /** Small batches are encoded together until they have about so many rows. */
    private static final int ROWS_PER_TASK = 1024;

    private final Supplier<PatternEncoder> encoders;
    private final OutputStream out;
    private final Job job;
    private final ExecutorService threads;
    private final Map<Level, Deque<Worker>> idle = new HashMap<>();
    private final Deque<Worker> filling = new ArrayDeque<>(1);
    private final Deque<CompletableFuture<Worker>> busy = new ArrayDeque<>();
    private int rows;

    private record Worker(Level level, Spelling spelling, PatternEncoder encoder, List<Batch> batches) {
        Worker encode() {
            for (Batch batch : batches) {
                for (int row = 0; row < batch.size(); row++) {
                    encoder.add(spelling.of(batch, row));
                }
            }
            batches.clear();
            return this;
        }
    }

    Encoding(Supplier<PatternEncoder> encoders, OutputStream out, Job job) {
        this.encoders = encoders;
        this.out = out;
        this.job = job;
        this.threads = Executors.newFixedThreadPool(job.threads(), task -> {
            Thread thread = new Thread(task, "juxta-encoding");
            thread.setDaemon(true);
            return thread;
        });
    }

    void add(Level level, Batch batch) {
        if (!filling.isEmpty() && !filling.element().level().equals(level)) {
            start();
        }
        if (filling.isEmpty()) {
            Worker free = idle(level).poll();
            filling.add(free != null ? free : new Worker(level, level.spelling(), encoders.get(), new ArrayList<>()));
        }
        filling.element().batches().add(batch);
        rows += batch.size();
        if (rows >= ROWS_PER_TASK) {
            start();
        }
    }

    /** Writes what is left. */
    void finish() {
        if (!filling.isEmpty()) {
            start();
        }
        writeUntil(0);
    }

    private void start() {
        Worker worker = filling.remove();
        rows = 0;
        busy.add(CompletableFuture.supplyAsync(worker::encode, job.threads() == 1 ? Runnable::run : threads));
        writeUntil(4 * (job.threads() - 1));
    }

    private void writeUntil(int stillBusy) {
        while (busy.size() > stillBusy) {
            try {
                Worker worker = busy.remove().join();
                job.check();
                worker.encoder().drainTo(out);
                idle(worker.level()).push(worker);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }

    private Deque<Worker> idle(Level level) {
        return idle.computeIfAbsent(level, unused -> new ArrayDeque<>());
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
