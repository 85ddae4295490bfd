package org.juxta.shell.command;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;
import org.osgi.framework.BundleException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** An early end of a command or script: its exit status, and the one line to print, which may be empty. */
public final class Ending extends JuxtaException {
    public static final int SUCCESS = 0;
    public static final int FINDINGS = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAILURE = 3;
    public static final int INTERRUPTED = 130;

    private static final long serialVersionUID = 1L;

    private final int status;
    private final boolean endsShell;

    public Ending(int status, String line) {
        this(status, line, false);
    }

    private Ending(int status, String line, boolean endsShell) {
        super(line);
        this.status = status;
        this.endsShell = endsShell;
    }

    /** The user asked to leave. */
    static Ending exit(int status) {
        return new Ending(status, "", true);
    }

    /** Whoever read the output has seen enough, which is no failure. */
    static Ending closedPipe() {
        return new Ending(SUCCESS, "");
    }

    /** What any failure means to the user. */
    public static Ending of(Throwable thrown) {
        if (thrown instanceof Ending ending) {
            return ending;
        }
        Throwable cause = thrown.getCause();
        boolean wraps = thrown instanceof ExecutionException
                || thrown instanceof UncheckedIOException
                || cause instanceof JuxtaException;
        if (wraps && cause != null) {
            return of(cause);
        }
        String message = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
        if (thrown instanceof JuxtaException) {
            return new Ending(thrown instanceof InputException ? BAD_INPUT : FAILURE, message);
        }
        if (thrown instanceof OutOfMemoryError) {
            return of(Job.tooLarge("out of memory; take a part of the input"));
        }
        // A script's own "throw" gives a bare Exception.
        boolean isWorded = thrown instanceof BundleException || thrown.getClass() == Exception.class;
        return misuse(thrown, message)
                .map(line -> new Ending(BAD_INPUT, line))
                .orElseGet(() -> new Ending(FAILURE, isWorded ? message : thrown.toString()));
    }

    public int status() {
        return status;
    }

    public String line() {
        return Objects.requireNonNull(getMessage());
    }

    public boolean endsShell() {
        return endsShell;
    }

    /** This ending, with the place in a script where it came about. */
    Ending at(String place) {
        return line().isEmpty() ? this : new Ending(status, place + ": " + line());
    }

    private static Optional<String> misuse(Throwable thrown, String message) {
        if (thrown instanceof ParameterException wrong) {
            if (wrong.getArgSpec() instanceof OptionSpec option && option.type().isEnum() && wrong.getValue() != null) {
                return Optional.of(option.longestName() + " must be one of "
                        + String.join(", ", Commands.choices(option)) + ", not '" + wrong.getValue() + "'");
            }
            String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            return Optional.of(message + "; see 'help " + command + "'");
        }
        if (thrown instanceof CommandNotFoundException unknown) {
            return Optional.of("unknown command '" + unknown.getCommand() + "'; see 'help'");
        }
        if (thrown instanceof SyntaxError || thrown instanceof EOFException) {
            return Optional.of("syntax error: " + message);
        }
        if (thrown instanceof NoSuchFileException) {
            return Optional.of(message + ": no such file or folder");
        }
        if (thrown instanceof AccessDeniedException) {
            return Optional.of(message + ": permission denied");
        }
        if (thrown instanceof IllegalArgumentException && message.startsWith("Cannot coerce")) {
            return Optional.of("wrong arguments, or no such bundle: " + message);
        }
        return thrown instanceof InvalidPathException ? Optional.of(message) : Optional.empty();
    }
}
