package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.report.Origin;
import org.juxta.api.report.Reports;
import org.juxta.shell.output.WholeFile;
import org.juxta.toolkit.files.FileNames;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The file that a report goes to, and what the report says of its origin. */
final class ReportFile {
    private static final List<String> ENDINGS = List.of("html", "htm");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_.,:=+%/@-]+");

    @FunctionalInterface
    interface Maker {
        String make(Reports reports, Origin origin);
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--report",
            converter = Writable.class,
            paramLabel = "FILE.html",
            description = "Also write a page with pictures, in one file")
    private @Nullable Path file;

    boolean isGiven() {
        return file != null;
    }

    /** Refuses a name that is not a page's, before anything is read. */
    void check(Invocation call) throws IOException {
        if (file != null) {
            // Not every image that a report reads is known by now, but none has such a name.
            if (!isPage(file)) {
                throw InputException.in(file, "a report's name must end in .html");
            }
            call.service(Reports.class, "report");
        }
    }

    static boolean isPage(Path file) throws IOException {
        return ENDINGS.contains(FileNames.extension(Files.isRegularFile(file) ? file.toRealPath() : file));
    }

    /** Claims the file once the inputs are known, and returns what writes it. */
    Consumer<Maker> reserve(Invocation call) throws IOException {
        if (file == null) {
            return maker -> {};
        }
        Path target = file;
        List<Path> read = call.inputs();
        List<String> inputs = read.stream()
                .filter(input -> read.stream().noneMatch(folder -> !folder.equals(input) && input.startsWith(folder)))
                .map(Path::toString)
                .toList();
        Consumer<WholeFile.Content> writer = call.reserve(target);
        return maker -> {
            Origin origin =
                    new Origin(typed(), call.version(), inputs, call.job().notes(), call.usages());
            String page = maker.make(call.service(Reports.class, "report"), origin);
            writer.accept(out -> out.write(page.getBytes(UTF_8)));
            call.job().note("report written to " + target);
        };
    }

    private String typed() {
        return command.root().commandLine().getParseResult().originalArgs().stream()
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(
                        " ", "juxta " + command.root().commandLine().getCommandName() + " ", ""));
    }
}
