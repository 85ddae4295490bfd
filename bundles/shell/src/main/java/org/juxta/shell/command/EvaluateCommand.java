package org.juxta.shell.command;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.Evaluation;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.PrecisionPlot;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Measure how well descriptors find images of the same class",
            "Each image is a query, is left out of its own hits, and has its subfolder as its class. "
                    + "The precision at k is the share of the first k hits that have that class."
        },
        footer = {
            "  evaluate tiles --descriptor rules,histogram --by-class",
            "  evaluate tiles --descriptor all --plot precision.svg"
        })
final class EvaluateCommand implements ShellCommand {
    private static final Columns<Point> POINTS = new Columns<Point>()
            .field("descriptor", point -> point.line.evaluation.descriptor())
            .field("k", point -> point.line.evaluation.ks().get(point.at))
            .field("precision", point -> point.line.curve.precisions().get(point.at))
            .field("class", point -> point.line.name)
            .field("queries", point -> point.line.curve.queries());

    @Parameters(index = "0", paramLabel = "DIR", description = "A folder with one subfolder of images for each class")
    private String input;

    @Option(
            names = "--descriptor",
            split = ",",
            paramLabel = "NAME",
            description = "The descriptors to compare, or all (default: neighbour-rules)")
    private List<String> names = new ArrayList<>();

    @Option(names = "--k", split = ",", paramLabel = "K", description = "The numbers of hits (default: 8,16 ... 64)")
    private @Nullable List<Integer> ks;

    @Option(names = "--by-class", description = "Also show each class on its own")
    private boolean byClass;

    @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw precision against k")
    private @Nullable Path plot;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private OutputOptions output;

    /** The curve of one class, or without a name that of all. */
    private record Line(Evaluation evaluation, @Nullable String name, Evaluation.Curve curve) {}

    private record Point(Line line, int at) {}

    @Override
    public Object run(Invocation call) throws IOException {
        ReadingOptions.requireNamed(input);
        Job job = threads.job(call);
        if (plot != null && !plot.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw InputException.in(plot, "the plot is SVG, so its name must end in .svg");
        }
        List<Evaluation> evaluations = call.service(Retrieval.class, "retrieval")
                .evaluate(
                        call.reading(Path.of(input)),
                        choices(call),
                        ks != null
                                ? ks
                                : IntStream.rangeClosed(1, 8)
                                        .mapToObj(step -> 8 * step)
                                        .toList(),
                        job);
        Evaluation first = evaluations.get(0);
        job.note(Text.counted(first.overall().queries(), "image") + " in "
                + first.classes().size() + " classes");
        List<Line> lines = evaluations.stream().flatMap(this::lines).toList();
        long count = output.format() == Format.TABLE
                ? output.print(call, table(first.ks()), lines)
                : output.print(
                        call,
                        POINTS,
                        lines.stream().flatMap(EvaluateCommand::points).toList());
        if (plot != null) {
            call.write(plot, out -> out.write(PrecisionPlot.svg(evaluations).getBytes(StandardCharsets.UTF_8)));
            job.note("plot written to " + plot);
        }
        return output.format() == Format.COUNT ? count : evaluations;
    }

    /** Each descriptor gets the arguments that it takes. One that none takes goes to all, and is refused. */
    private List<Choice> choices(Invocation call) {
        Arguments given = call.arguments(ExtensionInfo.DESCRIPTOR);
        if (names.isEmpty()) {
            return List.of(new Choice(Optional.empty(), given));
        }
        Map<String, List<String>> takes = call.juxta().extensions().stream()
                .filter(info ->
                        info.kind().equals(ExtensionInfo.DESCRIPTOR) && info.state() == ExtensionInfo.State.ACTIVE)
                .collect(Collectors.toMap(
                        ExtensionInfo::name,
                        info -> info.parameters().stream().map(Parameter::name).toList()));
        List<String> chosen = names.contains(Limit.ALL) && !takes.isEmpty()
                ? takes.keySet().stream().sorted().toList()
                : names.stream().distinct().toList();
        List<Choice> choices = new ArrayList<>();
        for (String name : chosen) {
            Map<String, String> own = new TreeMap<>(given.values());
            chosen.forEach(other -> takes.getOrDefault(other, List.of()).stream()
                    .filter(parameter -> !takes.getOrDefault(name, List.of()).contains(parameter))
                    .forEach(own::remove));
            choices.add(new Choice(Optional.of(name), new Arguments(own)));
        }
        return choices;
    }

    private Stream<Line> lines(Evaluation evaluation) {
        return Stream.concat(
                Stream.of(new Line(evaluation, null, evaluation.overall())),
                evaluation.classes().entrySet().stream()
                        .filter(unused -> byClass)
                        .map(one -> new Line(evaluation, one.getKey(), one.getValue())));
    }

    private static Stream<Point> points(Line line) {
        return IntStream.range(0, line.evaluation.ks().size()).mapToObj(at -> new Point(line, at));
    }

    private Columns<Line> table(List<Integer> shown) {
        Columns<Line> columns = new Columns<Line>().text("descriptor", line -> line.evaluation.descriptor());
        if (byClass) {
            columns = columns.text("class", line -> line.name == null ? "(all)" : line.name);
        }
        for (int k : shown) {
            columns = columns.figure("at " + k, line -> {
                int at = line.evaluation.ks().indexOf(k);
                return at < 0
                        ? ""
                        : String.format(
                                Locale.ROOT, "%.3f", line.curve.precisions().get(at));
            });
        }
        return columns;
    }
}
