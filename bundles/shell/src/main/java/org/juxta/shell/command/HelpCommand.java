package org.juxta.shell.command;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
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

    @Parameters(paramLabel = "COMMAND", arity = "0..1", description = "The command to explain")
    private @Nullable String command;

    @Override
    public @Nullable Object run(Invocation call) throws IOException {
        call.print(
                command == null
                        ? overview(call)
                        : Commands.parser(command, call.extensionOptions()).getUsageMessage(CommandLine.Help.Ansi.OFF));
        return null;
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
