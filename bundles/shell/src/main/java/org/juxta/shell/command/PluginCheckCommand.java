package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.plugin.Authoring;
import org.juxta.api.plugin.Authoring.Trial;
import org.juxta.api.plugin.Authoring.Verdict;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Try the laws of the test kit on each extension in a jar, without installing it",
            "A broken law is shown with its seed and the smallest input found, and the exit status is 1."
        },
        footer = {"  plugin check near/target/near.jar", "  plugin check boxes.jar --sample street.boxes"})
final class PluginCheckCommand implements ShellCommand {
    @Parameters(paramLabel = "JAR", description = "The plug-in")
    private Path jar;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random input (default: 1)")
    private long seed = 1;

    @Option(names = "--only", paramLabel = "NAME", description = "Check only the extension of this name")
    private @Nullable String only;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Try this value of a parameter, not a few guessed ones; may be repeated")
    private Map<String, String> arguments = new TreeMap<>();

    @Option(
            names = "--sample",
            paramLabel = "INPUT",
            description = "A small, good file or folder for a reader; may be repeated")
    private List<Path> samples = new ArrayList<>();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time that one law may take (default: 60)")
    private int seconds = 60;

    @Override
    public List<Verdict> run(Invocation call) throws IOException {
        if (seconds < 1) {
            throw new InputException("--timeout must be at least 1, not " + seconds);
        }
        Trial trial = new Trial(
                seed, Optional.ofNullable(only), new Arguments(arguments), samples, Duration.ofSeconds(seconds));
        List<Verdict> verdicts = call.service(Authoring.class, "authoring").check(jar, trial, call.job());
        call.print(verdicts.stream()
                .flatMap(PluginCheckCommand::lines)
                .map(line -> Text.printable(line) + "\n")
                .collect(Collectors.joining()));
        List<Verdict> broken = verdicts.stream()
                .filter(verdict -> verdict.violation().isPresent())
                .toList();
        if (!broken.isEmpty()) {
            String culprits =
                    broken.stream().map(PluginCheckCommand::subject).distinct().collect(Collectors.joining(", "));
            throw new Ending(
                    Ending.FINDINGS,
                    jar + ": " + broken.size() + " of " + verdicts.size() + " laws broken, by " + culprits);
        }
        call.job().note("all " + verdicts.size() + " laws hold, with seed " + seed);
        return verdicts;
    }

    private static Stream<String> lines(Verdict verdict) {
        String heading =
                (verdict.violation().isEmpty() ? "ok      " : "BROKEN  ") + subject(verdict) + " " + verdict.law();
        return Stream.concat(
                Stream.of(heading), verdict.violation().orElse("").indent(8).lines());
    }

    private static String subject(Verdict verdict) {
        return verdict.kind() + " " + verdict.name();
    }
}
