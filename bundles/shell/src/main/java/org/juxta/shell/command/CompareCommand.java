package org.juxta.shell.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.compare.CompareQuery;
import org.juxta.api.compare.Comparer;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.report.Reports;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Find how groups of patients, or two sets of images, differ",
            "Each unit gives one value. A difference in how objects lie is an arrangement, and one in how many there"
                    + " are is an abundance. The effect is log2 of the ratio of two groups' means."
        },
        footer = {
            "  compare cells.csv --by stage --unit patient",
            "  compare cells.csv --by response --unit patient --radius 20 --reference none",
            "  compare train.json test.json"
        })
final class CompareCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Parameters(index = "1..*", paramLabel = "OTHER", description = "Further inputs, each a group to set against INPUT")
    private List<String> others = new ArrayList<>();

    @Option(names = "--by", paramLabel = "KEY", description = "The descriptor whose values are the groups")
    private @Nullable String by;

    @Option(
            names = "--reference",
            paramLabel = "GROUP",
            description = "Set each group against this one only (default: each against each)")
    private @Nullable String reference;

    @Mixin
    private ScopeOptions scope;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOptions report;

    @Override
    public Object run(Invocation call) throws IOException {
        RuleQuery wanted = scope.query();
        if ((by == null) == others.isEmpty()) {
            throw new InputException("give either --by KEY, which names the groups, or two inputs to compare");
        }
        report.check(call);
        SceneCollection scenes = by == null ? input.readBeside(others, call) : input.read(call);
        Consumer<DifferenceSet> page = report.prepare(call, scenes, Reports::comparison);
        CompareQuery query = new CompareQuery(
                by == null ? InputOptions.INPUT_KEY : by,
                Optional.ofNullable(reference == null && by == null ? input.name() : reference),
                wanted.withModel(scope.model(call)));
        Comparer comparer = call.service(Comparer.class, "rules");
        List<DifferenceSet> answer = new ArrayList<>();
        long count = output.stream(call, DifferenceColumns.ALL, rows -> {
            answer.add(comparer.compare(scenes, query, call.job()));
            summarise(answer.get(0), call.job());
            page.accept(answer.get(0));
            answer.get(0).differences().forEach(rows);
        });
        DifferenceSet differences = name.keep(call, answer.get(0));
        return output.format() == Format.COUNT ? count : differences;
    }

    private static void summarise(DifferenceSet answer, Job job) {
        String unit = answer.scenes().unitKey().isPresent() ? "unit" : "image";
        job.note("model " + answer.model()
                + answer.radius().map(radius -> ", radius " + radius).orElse(""));
        job.note("groups: "
                + answer.groups().stream()
                        .map(group -> group.name() + " (" + Text.counted(group.units(), unit) + ")")
                        .collect(Collectors.joining(", ")));
        ScopeOptions.summarise(
                "difference",
                answer.found(),
                answer.tested(),
                answer.differences().stream().map(Difference::sentence).toList(),
                job);
    }
}
