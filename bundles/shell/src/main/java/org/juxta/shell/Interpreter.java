package org.juxta.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.felix.gogo.runtime.Closure;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Job;
import org.juxta.api.InputException;
import org.juxta.api.StoppedException;
import org.juxta.shell.command.Ending;
import org.juxta.shell.command.Names;
import org.juxta.shell.command.Statements;

/** Executes statements and reports how they end. Each gets a new Gogo session, because an interrupt ruins one. */
final class Interpreter {
    private static final long SECONDS_TO_STOP = 5;
    private static final long SECONDS_TO_EXIT = 2;

    private final CommandProcessor processor;
    private final GogoFunctions functions;
    private final InputStream in;
    private final StandardOutput out;
    private final StandardError err = new StandardError();
    private final Semaphore idle = new Semaphore(1, true);
    private volatile CommandSession session;
    private volatile boolean interrupted;

    Interpreter(CommandProcessor processor, GogoFunctions functions, InputStream in, StandardOutput out) {
        this.processor = processor;
        this.functions = functions;
        this.in = in;
        this.out = out;
        this.session = newSession(Map.of("SCOPE", GogoFunctions.SCOPE + ":gogo:*"));
    }

    /** The session that the next statement will run in. */
    CommandSession session() {
        return session;
    }

    /** Executes a statement. If it ends early, the reason is printed and returned. */
    Optional<Ending> execute(String statement) {
        idle.acquireUninterruptibly();
        interrupted = false;
        try {
            out.write(Statements.execute(session, statement).getBytes(UTF_8));
            return Optional.empty();
        } catch (IOException | RuntimeException e) {
            return Optional.of(report(interrupted ? awaitStop() : Ending.of(e)));
        } finally {
            CommandSession used = session;
            session = newSession(Names.variables(used));
            used.close();
            idle.release();
        }
    }

    /** Prints why something ended early, unless only the output's reader has left. */
    Ending report(Ending ending) {
        if (out.readerHasLeft()) {
            return new Ending(Ending.SUCCESS, "");
        }
        if (!ending.line().isEmpty()) {
            err.report(ending.line());
        }
        return ending;
    }

    /** Stops the running statement. It is called from the thread that handles Ctrl-C. */
    void interrupt() {
        interrupted = true;
        Job job = session.foregroundJob();
        if (job != null) {
            job.interrupt();
        }
    }

    /** Lets Ctrl-C, or any signal that ends the process, stop the statement first, so that it can say what it cut. */
    void stopOnExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopForGood, "juxta-stopping"));
    }

    private void stopForGood() {
        try {
            if (!idle.tryAcquire()) {
                interrupt();
                if (!idle.tryAcquire(SECONDS_TO_EXIT, TimeUnit.SECONDS)) {
                    err.report("interrupted");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Ending awaitStop() {
        try {
            boolean stopped = functions.awaitIdle(SECONDS_TO_STOP);
            return new Ending(
                    Ending.INTERRUPTED, stopped ? "interrupted" : "interrupted, but the job has not stopped yet");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Ending.of(e);
        }
    }

    private CommandSession newSession(Map<String, Object> variables) {
        CommandSession fresh = processor.createSession(in, out, err);
        variables.forEach((name, value) -> {
            if (!name.startsWith(".") && !name.equals(Closure.PIPE_EXCEPTION)) {
                fresh.put(name, value);
            }
        });
        fresh.setJobListener((job, previous, current) -> watch(fresh, job, current));
        return fresh;
    }

    /** Notes the failures that Gogo passes over, and lets no further job start after one. */
    private void watch(CommandSession watched, Job job, Job.Status status) {
        if (status == Job.Status.Done) {
            unnoticedFailure(watched, job).ifPresent(failure -> watched.put(Statements.UNNOTICED_FAILURE, failure));
        } else if (status != Job.Status.Foreground) {
            throw new InputException("jobs cannot run in the background; quote & to use it as text");
        } else if (interrupted) {
            throw new StoppedException("interrupted");
        } else {
            Statements.throwUnnoticedFailure(watched);
        }
    }

    private static Optional<Ending> unnoticedFailure(CommandSession watched, Job job) {
        if (watched.get(Closure.PIPE_EXCEPTION) instanceof Exception inPipe) {
            return Stream.of(inPipe.getSuppressed())
                    .map(Ending::of)
                    .filter(ending -> ending.status() != Ending.SUCCESS)
                    .findFirst();
        }
        // Gogo's loops print their own usage and only set an error code.
        boolean misused = job.result() != null && job.result().error() == Ending.BAD_INPUT;
        return misused ? Optional.of(new Ending(Ending.BAD_INPUT, "")) : Optional.empty();
    }
}
