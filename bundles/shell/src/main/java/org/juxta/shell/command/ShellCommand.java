package org.juxta.shell.command;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One command: a class with picocli's annotations, made anew for each call. It parses, calls a service and prints.
 * The first line of its description stands in the list of commands, and its footer holds its examples.
 */
public interface ShellCommand {
    /** Runs the command, and returns the value that Gogo's variables and loops get. */
    @Nullable
    Object run(Invocation call) throws IOException;
}
