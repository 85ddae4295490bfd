package org.juxta.shell.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.pattern.Support;
import org.juxta.api.report.Reports;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSearch;
import org.juxta.api.rule.RuleSet;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Find the rules of how things are arranged, tested against chance",
            "The best come first. Each shows how often it holds, how often chance would make it hold, and what it is"
                    + " about. Finding nothing is an answer."
        },
        footer = {
            "  mine boxes.csv",
            "  mine boxes.csv --require helmet --top all --format jsonl",
            "  mine scans.csv --unit patient --target diagnosis",
            "  mine cells.csv --unit patient --radius 20"
        })
final class MineCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private ScopeOptions scope;

    @Option(
            names = "--min-support",
            paramLabel = "N",
            description = "A rule's least count, or its least support, as 2%% or 0.02 (default: suits the input)")
    private @Nullable String minSupport;

    @Option(names = "--min-confidence", paramLabel = "SHARE", description = "A rule's least confidence, as 0.8 or 80%%")
    private @Nullable String minConfidence;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only object rules, or only image rules")
    private Rule.@Nullable Kind kind;

    @Option(names = "--target", paramLabel = "KEY", description = "Only the rules that conclude this descriptor")
    private @Nullable String target;

    @Option(
            names = "--template",
            paramLabel = "QUERY",
            description = "Only rules of this form, with * for any word: '* within person'")
    private @Nullable String template;

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOptions report;

    @Override
    public Object run(Invocation call) throws IOException {
        RuleQuery query = query();
        report.check(call);
        SceneCollection scenes = input.read(call);
        Consumer<RuleSet> page = report.prepare(call, scenes, Reports::rules);
        RuleSearch search = call.service(RuleSearch.class, "rules");
        List<RuleSet> answer = new ArrayList<>();
        boolean ofNeighbours = query.radius().isPresent() || (scenes.hasShapes() && !scenes.hasExtendedShapes());
        long count = output.stream(call, ofNeighbours ? RuleColumns.WITH_LIFT : RuleColumns.ALL, rows -> {
            answer.add(search.search(scenes, query.withModel(scope.model(call)), call.job()));
            summarise(answer.get(0), call.job());
            page.accept(answer.get(0));
            answer.get(0).rules().forEach(rows);
        });
        RuleSet rules = name.keep(call, answer.get(0));
        return output.format() == Format.COUNT ? count : rules;
    }

    private RuleQuery query() {
        RuleQuery query = scope.query();
        query = minSupport == null ? query : query.withMinSupport(Support.parse(minSupport));
        query = minConfidence == null
                ? query
                : query.withMinConfidence(ScopeOptions.share("--min-confidence", minConfidence));
        query = kind == null ? query : query.withKind(kind);
        query = template == null ? query : query.withTemplate(template);
        return target == null ? query : query.withTarget(target);
    }

    private static void summarise(RuleSet answer, Job job) {
        ScopeOptions.summarise(
                "rule",
                answer.found(),
                answer.tested(),
                answer.rules().stream().map(Rule::sentence).toList(),
                job);
    }
}
