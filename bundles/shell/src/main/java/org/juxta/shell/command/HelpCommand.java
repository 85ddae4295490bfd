package org.juxta.shell.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List the commands, or explain one", footer = "  help mine")
final class HelpCommand implements ShellCommand {
    private static final String CLOSING = """

            'help COMMAND' shows options and examples. Without a command, juxta opens a shell, which adds:
              loops and conditions   each, if, not, while, until, break, continue, try, throw
              text and files         echo, cat, grep, head, tail, sort, wc, pwd
              bundles                lb, stop, start, update, and more under felix:help
            """;

    @Parameters(paramLabel = "COMMAND", description = "The command to explain")
    private List<String> words = new ArrayList<>();

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        if (words.isEmpty()) {
            call.print(overview(call));
            return null;
        }
        return call.run(words.get(0), words.subList(1, words.size()), "--help");
    }

    private static String overview(Invocation call) {
        return "Juxta " + call.version() + " finds how things are arranged in collections of images.\n\n"
                + "Usage: juxta COMMAND [OPTIONS]\n\n"
                + Commands.names().stream()
                        .map(name -> String.format(Locale.ROOT, "  %-12s%s\n", name, Commands.summaryOf(name)))
                        .collect(Collectors.joining())
                + CLOSING;
    }
}
