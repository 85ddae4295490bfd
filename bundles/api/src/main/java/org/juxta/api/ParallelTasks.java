package org.juxta.api;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of {@link Job#parallel}. Its threads end with it, so that no pool holds on to an extension's classes. */
final class ParallelTasks<W> {
    private final Job job;
    private final String stage;
    private final int count;
    private final Supplier<W> workers;
    private final ObjIntConsumer<W> task;
    private final AtomicInteger started = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();
    private final List<W> states = new ArrayList<>();
    private volatile @Nullable Throwable failure;
    private int failedTask = Integer.MAX_VALUE;

    ParallelTasks(Job job, String stage, int count, Supplier<W> workers, ObjIntConsumer<W> task) {
        this.job = job;
        this.stage = stage;
        this.count = count;
        this.workers = workers;
        this.task = task;
    }

    List<W> run() {
        job.progress(stage, 0, count);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(job.threads(), count); i++) {
            Thread helper = new Thread(this::work, "juxta-" + stage + "-" + i);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        work();
        helpers.forEach(this::await);
        Throwable thrown = failure;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            // Other JVM languages throw checked exceptions undeclared.
            throw new UndeclaredThrowableException(thrown);
        }
        job.check();
        return states;
    }

    private void work() {
        int index = count;
        try {
            W state = workers.get();
            synchronized (this) {
                states.add(state);
            }
            while (failure == null && (index = started.getAndIncrement()) < count) {
                job.check();
                task.accept(state, index);
                job.progress(stage, done.incrementAndGet(), count);
            }
        } catch (Throwable thrown) {
            if (thrown instanceof OutOfMemoryError) {
                job.runOutOfMemory();
            }
            fail(index, thrown);
        }
    }

    private synchronized void fail(int index, Throwable thrown) {
        if (index < failedTask) {
            failedTask = index;
            failure = thrown;
        }
    }

    private void await(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
                job.stop("interrupted");
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
