package org.juxta.shell;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.apache.felix.gogo.jline.Converters;
import org.apache.felix.gogo.jline.Procedural;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.shell.command.Commands;
import org.juxta.shell.command.Host;
import org.juxta.shell.command.Statements;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Registers the commands with Gogo. Each is a {@link Function}, which gets {@code 007} as text and not as 7. */
final class GogoFunctions {
    static final String SCOPE = "juxta";

    private static final List<String> CONTROL =
            List.of("each", "if", "not", "while", "until", "break", "continue", "try", "throw");

    private final Host host;

    /** Running commands share the read lock, so the write lock is free once all have ended. */
    private final ReadWriteLock running = new ReentrantReadWriteLock();

    GogoFunctions(Host host) {
        this.host = host;
    }

    void register(CommandProcessor processor) {
        // Lets Felix's commands take a bundle's id or symbolic name.
        host.context().registerService(Converter.class, new Converters(host.context()), null);
        for (String name : Commands.names()) {
            register(SCOPE, name, (session, arguments) -> call(name, session, arguments));
        }
        register(SCOPE, "start", this::start);
        for (String name : CONTROL) {
            register("gogo", name, (session, arguments) -> control(name, session, arguments));
        }
        for (String name : TextCommands.NAMES) {
            register(
                    "gogo",
                    name,
                    (session, arguments) -> new TextCommands(processor, host).call(name, session, arguments));
        }
    }

    /** Waits for interrupted commands to clean up, which Gogo does not. Returns whether they did. */
    boolean awaitIdle(long seconds) throws InterruptedException {
        Lock idle = running.writeLock();
        boolean ended = idle.tryLock(seconds, TimeUnit.SECONDS);
        if (ended) {
            idle.unlock();
        }
        return ended;
    }

    private void register(String scope, String name, Function function) {
        Map<String, String> properties =
                Map.of(CommandProcessor.COMMAND_SCOPE, scope, CommandProcessor.COMMAND_FUNCTION, name);
        host.context().registerService(Function.class, function, FrameworkUtil.asDictionary(properties));
    }

    private @Nullable Object call(String name, CommandSession session, List<Object> arguments) throws IOException {
        Lock busy = running.readLock();
        busy.lock();
        try {
            Object value = Commands.call(name, arguments, session, host);
            session.put(Statements.ALREADY_SHOWN, value);
            // On the left of a pipe, Gogo would print the value after the rows.
            Process process = Process.Utils.current();
            List<Process> pipeline = process.job().processes();
            return pipeline.indexOf(process) == pipeline.size() - 1 ? value : null;
        } finally {
            busy.unlock();
        }
    }

    /** Felix's own start, unlike its stop, takes no symbolic names, and returns its failures as text. */
    private @Nullable Object start(CommandSession session, List<Object> arguments) throws Exception {
        List<Object> ids = new ArrayList<>(arguments);
        for (Bundle bundle : host.context().getBundles()) {
            Collections.replaceAll(ids, bundle.getSymbolicName(), Long.toString(bundle.getBundleId()));
        }
        if (!(session.get("felix:start") instanceof Function start)) {
            throw new CommandNotFoundException("felix:start");
        }
        if (start.execute(session, ids) instanceof String failures && !failures.isBlank()) {
            throw new InputException(failures);
        }
        return null;
    }

    private static @Nullable Object control(String name, CommandSession session, List<Object> arguments)
            throws Exception {
        try {
            return new Procedural()
                    ._main(
                            session,
                            Stream.concat(Stream.of(name), arguments.stream()).toArray());
        } catch (Exception | Error e) {
            throw e;
        } catch (Throwable other) {
            throw new ExecutionException(other);
        }
    }
}
