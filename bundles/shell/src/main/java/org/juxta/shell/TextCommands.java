package org.juxta.shell;

import java.io.FileNotFoundException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.shell.command.Host;

/** Gogo's commands for text and files, made to throw their failures so that a script stops at one. */
final class TextCommands extends Posix {
    static final List<String> NAMES = List.of("echo", "cat", "grep", "head", "tail", "sort", "wc", "pwd");

    private final Host host;

    TextCommands(CommandProcessor processor, Host host) {
        super(processor);
        this.host = host;
    }

    @Nullable
    Object call(String name, CommandSession session, List<Object> arguments) throws Exception {
        Process process = Process.Utils.current();
        // Gogo takes every session's output for a terminal.
        Stream<String> command =
                name.equals("grep") && !host.isTerminal(1) ? Stream.of(name, "--color=never") : Stream.of(name);
        String[] words = Stream.concat(command, arguments.stream())
                .map(word -> Objects.toString(word, ""))
                .toArray(String[]::new);
        try {
            run(session, process, words);
        } catch (HelpException help) {
            process.out().println(help.getMessage());
        } catch (IllegalArgumentException | FileNotFoundException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
        return null;
    }
}
