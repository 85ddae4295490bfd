package org.juxta.engine;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.juxta.api.Usage;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.juxta.api.extension.Parameter;
import org.juxta.api.pipeline.LeasedModel;

/** One version of one extension, from its arrival until it is revoked, with the jobs that hold it. */
final class Registration<E extends Extension> {
    private static final AtomicLong SERIALS = new AtomicLong();

    private final long serial = SERIALS.incrementAndGet();
    private final Kind<E> kind;
    private final E extension;
    private final Origin origin;
    private final String name;
    private final String description;
    private final List<Parameter<?>> parameters;
    private final Set<Job> holders = new HashSet<>();
    private boolean revoked;

    /**
     * Asks the extension about itself, once.
     *
     * @throws JuxtaException if its answers cannot be used
     */
    Registration(Kind<E> kind, E extension, Origin origin) {
        this.kind = kind;
        this.extension = extension;
        this.origin = origin;
        name = extension.name();
        description = extension.description().strip();
        parameters = Stream.concat(extension.parameters().stream(), kind.common().stream())
                .distinct()
                .toList();
        if (name.equals(LeasedModel.NONE)) {
            throw new JuxtaException("the name 'none' is reserved");
        }
        requireName(name);
        parameters.forEach(parameter -> requireName(parameter.name()));
    }

    private static void requireName(String name) {
        if (!Extension.isName(name)) {
            throw new JuxtaException(
                    "the name '" + name + "' must be lower-case letters and digits, joined by hyphens");
        }
    }

    /** A number that no other registration has had. */
    long serial() {
        return serial;
    }

    Kind<E> kind() {
        return kind;
    }

    E extension() {
        return extension;
    }

    Origin origin() {
        return origin;
    }

    String name() {
        return name;
    }

    boolean takes(String parameter) {
        return parameters.stream().anyMatch(known -> known.name().equals(parameter));
    }

    ExtensionInfo info(State state, String reason) {
        return new ExtensionInfo(
                kind.name(), name, origin.version(), state, description, parameters, origin.source(), reason);
    }

    /** Leases the extension until the job is closed, and returns those of the arguments that are its own. */
    Arguments lease(Arguments given, Job job) {
        Map<String, String> own = new TreeMap<>(given.values());
        own.keySet().removeIf(parameter -> !takes(parameter));
        Arguments arguments = new Arguments(own);
        for (Parameter<?> parameter : parameters) {
            if (arguments.find(parameter).orElse(null) instanceof Path file) {
                job.reads(file);
            }
        }
        job.lease(new Usage(kind.name(), name, origin.version(), own), () -> release(job));
        hold(job);
        job.check();
        return arguments;
    }

    private synchronized void hold(Job job) {
        holders.add(job);
        if (revoked) {
            revoke();
        }
    }

    private synchronized void release(Job job) {
        holders.remove(job);
    }

    /** Stops the jobs that hold the extension, without waiting for them. */
    synchronized void revoke() {
        revoked = true;
        holders.forEach(job -> job.stop(this + " was stopped, updated or removed while the job ran"));
        holders.clear();
    }

    /** Runs a call into the extension, and reports its failure under the extension's name. */
    <T> T call(Job job, Supplier<T> work) {
        try {
            return work.get();
        } catch (Throwable thrown) {
            throw blame(thrown, job);
        }
    }

    /** What to throw in place of what the extension threw. */
    RuntimeException blame(Throwable thrown, Job job) {
        // An extension that has left fails in any way, most often with a LinkageError.
        job.check();
        if (thrown instanceof OutOfMemoryError error) {
            throw error;
        }
        // Miners write the output through their sink, so a closed pipe or a full disk is not their fault.
        if (thrown instanceof JuxtaException || thrown instanceof UncheckedIOException) {
            return (RuntimeException) thrown;
        }
        return fault("failed: " + Failures.describe(thrown));
    }

    JuxtaException fault(String what) {
        return new JuxtaException(this + " " + what);
    }

    @Override
    public String toString() {
        return kind.noun() + " '" + name + "' " + origin.version();
    }
}
