package org.juxta.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.felix.gogo.jline.Parser;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.juxta.shell.command.Ending;
import org.juxta.shell.command.Host;

/** The interactive shell, with history and completion. Ctrl-C stops the statement and not the shell. */
final class Prompt {
    private final Interpreter interpreter;
    private final Host host;

    Prompt(Interpreter interpreter, Host host) {
        this.interpreter = interpreter;
        this.host = host;
    }

    int run() throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(UTF_8)
                .build()) {
            terminal.handle(Terminal.Signal.INT, signal -> interpreter.interrupt());
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(new Parser())
                    .completer(new Completion(interpreter, host))
                    .variable(LineReader.HISTORY_FILE, historyFile())
                    .variable(LineReader.SECONDARY_PROMPT_PATTERN, "  ...> ")
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.INSERT_TAB, false)
                    .build();
            reader.printAbove("Juxta " + host.version()
                    + ". Try 'demo' or 'help'. Tab completes, Ctrl-C stops a job, Ctrl-D leaves.");
            return converse(reader);
        }
    }

    private int converse(LineReader reader) {
        while (true) {
            try {
                Optional<Ending> exit =
                        interpreter.execute(reader.readLine("juxta> ")).filter(Ending::endsShell);
                if (exit.isPresent()) {
                    return exit.get().status();
                }
            } catch (UserInterruptException e) {
                // Ctrl-C at the prompt only drops the line.
            } catch (EndOfFileException e) {
                return Ending.SUCCESS;
            }
        }
    }

    private static Path historyFile() {
        return Optional.ofNullable(System.getenv("XDG_STATE_HOME"))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".local", "state"))
                .resolve("juxta/history");
    }
}
