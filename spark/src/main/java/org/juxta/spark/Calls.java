package org.juxta.spark;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.StoppedException;

/** Makes blocking calls to Spark on a thread of their own, so that the job can stop meanwhile. */
record Calls(Job job) {
    private static final long GLANCE_MILLIS = 100;

    /** Runs a call, and meanwhile a watch, which may throw to give up. */
    <T> T await(Callable<T> call, Runnable watch) {
        FutureTask<T> task = new FutureTask<>(call);
        Thread thread = new Thread(task, "juxta-spark");
        thread.setContextClassLoader(Calls.class.getClassLoader());
        thread.setDaemon(true);
        thread.start();
        try {
            while (true) {
                try {
                    return task.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillAtWork) {
                    job.check();
                    watch.run();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoppedException("interrupted");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            if (cause instanceof JuxtaException ours) {
                throw ours;
            }
            throw new JuxtaException("Spark failed: "
                    + Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                            .strip()
                            .lines()
                            .findFirst()
                            .orElse(""));
        } finally {
            task.cancel(true);
        }
    }

    /** Runs short work here, with the class loader that Spark and Hadoop look for their parts in. */
    static <T> T inside(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(Calls.class.getClassLoader());
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
