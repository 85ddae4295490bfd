package org.juxta.shell.command;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The list of commands, and the way to call one. */
public final class Commands {
    /** In the order in which help lists them. */
    private static final List<Entry> ALL = List.of(
            new Entry("demo", DemoCommand.class),
            new Entry("mine", MineCommand.class),
            new Entry("compare", CompareCommand.class),
            new Entry("patterns", PatternsCommand.class),
            new Entry("find", FindCommand.class),
            new Entry("audit", AuditCommand.class),
            new Entry("relate", RelateCommand.class),
            new Entry("scenes", ScenesCommand.class),
            new Entry("index", IndexCommand.class),
            new Entry("similar", SimilarCommand.class),
            new Entry("describe", DescribeCommand.class),
            new Entry("evaluate", EvaluateCommand.class),
            new Entry("add", AddCommand.class),
            new Entry("load", LoadCommand.class),
            new Entry("list", ListCommand.class),
            new Entry("drop", DropCommand.class),
            new Entry("run", RunCommand.class),
            new Entry("extensions", ExtensionsCommand.class),
            new Entry("plugin", PluginCommand.class),
            new Entry("help", HelpCommand.class),
            new Entry("exit", ExitCommand.class));

    private static final int HELP_WIDTH = 100;
    private static final int HELP_OPTION_WIDTH = 28;

    private record Entry(String name, Class<? extends ShellCommand> type) {}

    private Commands() {}

    public static List<String> names() {
        return ALL.stream().map(Entry::name).toList();
    }

    /** Runs a command with the arguments that Gogo evaluated, and then prints its summary. */
    public static @Nullable Object call(String name, List<Object> arguments, CommandSession session, Host host)
            throws IOException {
        try (Invocation call = new Invocation(session, host)) {
            Object value = execute(name, arguments, call);
            call.printSummary();
            return value;
        }
    }

    static @Nullable Object execute(String name, List<Object> arguments, Invocation call) throws IOException {
        CommandLine parser = parser(name, call.extensionOptions());
        parser.parseArgs(call.names().spell(arguments));
        List<CommandLine> path = parser.getParseResult().asCommandLineList();
        CommandLine chosen = path.get(path.size() - 1);
        if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            call.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return null;
        }
        return chosen.<ShellCommand>getCommand().run(call);
    }

    /** A command's parser, with the parameters of the extensions that are installed now. */
    public static CommandLine parser(String name, ExtensionOptions extensionOptions) {
        CommandLine parser = new CommandLine(typeOf(name))
                .setCommandName(name)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(HELP_OPTION_WIDTH)
                .setStopAtPositional(name.equals("run"));
        addHelp(parser);
        extensionOptions.addTo(parser.getCommandSpec());
        return parser;
    }

    private static void addHelp(CommandLine parser) {
        CommandSpec spec = parser.getCommandSpec();
        spec.usageMessage().abbreviateSynopsis(true).sortOptions(false).footerHeading("%nExamples:%n");
        spec.usageMessage().parameterListHeading("%n").commandListHeading("%n");
        spec.addOption(
                OptionSpec.builder("--help", "-h").usageHelp(true).hidden(true).build());
        parser.getSubcommands().values().forEach(Commands::addHelp);
    }

    /** The words that an option takes, where its type is an enum. */
    public static List<String> choices(OptionSpec option) {
        return Stream.of(option.type().getEnumConstants())
                .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                .toList();
    }

    static String summaryOf(String name) {
        return typeOf(name).getAnnotation(Command.class).description()[0];
    }

    private static Class<? extends ShellCommand> typeOf(String name) {
        return ALL.stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow(() -> InputException.unknown("command", name, names()))
                .type();
    }
}
