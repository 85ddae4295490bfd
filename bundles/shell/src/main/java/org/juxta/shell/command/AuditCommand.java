package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.audit.Audit;
import org.juxta.api.audit.Auditor;
import org.juxta.api.audit.Finding;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Rank the objects that break a collection's conventions",
            "It learns rules such as 'tie intersects person', and also flags duplicates and objects whose usual partner"
                    + " is missing. With --rules it checks the rules of a file instead, and exits with 1 if any is"
                    + " broken."
        },
        footer = {
            "  audit boxes.csv --save-rules rules.txt",
            "  audit delivery.json --rules rules.txt --top all --out findings.csv"
        })
final class AuditCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOption model;

    @Mixin
    private RadiusOption radius;

    @Option(names = "--top", paramLabel = "N", description = "How many findings to show (default: 20), or all")
    private String top = "20";

    @Option(names = "--rules", paramLabel = "FILE", description = "Check these rules, and learn none")
    private @Nullable Path rules;

    @Option(
            names = "--save-rules",
            converter = Writable.class,
            paramLabel = "FILE",
            description = "Write the conventions to a new file, as text")
    private @Nullable Path saved;

    @Option(
            names = "--template",
            paramLabel = "QUERY",
            description = "Learn only rules of this form, with * for any word: '* within *'")
    private @Nullable String template;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the redraws (default: 1)")
    private long seed = RuleQuery.DEFAULT.seed();

    @Mixin
    private KeepOption name;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOptions report;

    @Override
    public Object run(Invocation call) throws IOException {
        RuleQuery query = RuleQuery.DEFAULT.withTop(Limit.parse("--top", top)).withSeed(seed);
        if (rules != null && template != null) {
            throw new InputException("--template is for learning rules, and with --rules none are learned");
        }
        report.check(call);
        SceneCollection scenes = input.read(call);
        int most = query.top();
        Consumer<Audit> page = report.prepare(
                call, scenes, (reports, found, images, origin, job) -> reports.audit(found, most, images, origin, job));
        Auditor auditor = call.service(Auditor.class, "query");
        query = (template == null ? query : query.withTemplate(template)).withModel(model.choice(call));
        query = radius.radius().map(query::withRadius).orElse(query);
        Audit audit = rules == null
                ? auditor.learn(scenes, query, call.job())
                : auditor.check(scenes, call.reading(rules), query.model(), query.radius(), call.job());
        List<Finding> shown = audit.findings().stream().limit(query.top()).toList();
        summarise(audit, shown.size(), call.job());
        if (saved != null) {
            save(call, saved, audit.ruleFile().getBytes(UTF_8));
        }
        page.accept(audit);
        long count = output.print(call, columns(scenes), shown);
        name.keep(call, audit);
        if (rules != null && count > 0) {
            call.printSummary();
            throw new Ending(Ending.FINDINGS, "the rules of " + rules + " are broken");
        }
        return output.format() == Format.COUNT ? count : audit;
    }

    /** People edit rule files, so one that is there may hold their work. */
    private static void save(Invocation call, Path file, byte[] text) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !Arrays.equals(text, Files.readAllBytes(file))) {
            throw InputException.in(
                    file, "this file exists and may hold your edits; delete it, or choose another name");
        }
        call.write(file, out -> out.write(text));
        call.job().note("rules written to " + file);
    }

    private static Columns<Finding> columns(SceneCollection scenes) {
        return new Columns<Finding>()
                .figure("score", finding -> String.format(Locale.ROOT, "%.2f", finding.score()))
                .everywhere("image", finding -> scenes.scene(finding.scene()).id())
                .text(
                        "object",
                        finding ->
                                about(scenes, finding, (scene, at) -> scene.labelName(at) + " #" + scene.objectId(at)))
                .field("object", finding -> about(scenes, finding, Scene::objectId))
                .field("label", finding -> about(scenes, finding, Scene::labelName))
                .field("rule", Finding::rule)
                .field("score", Finding::score)
                .field("kind", finding -> finding.kind().name().toLowerCase(Locale.ROOT))
                .field("reason", Finding::reason)
                .prose("rule: reason", finding -> finding.rule() + ": " + finding.reason())
                .field(
                        "others",
                        finding -> finding.others().stream()
                                .map(scenes.scene(finding.scene())::objectId)
                                .toList());
    }

    private static @Nullable String about(
            SceneCollection scenes, Finding finding, BiFunction<Scene, Integer, String> what) {
        return finding.object().isPresent()
                ? what.apply(scenes.scene(finding.scene()), finding.object().getAsInt())
                : null;
    }

    private static void summarise(Audit audit, int shown, Job job) {
        List<Finding> findings = audit.findings();
        job.note((findings.isEmpty() ? "no finding" : Text.counted(findings.size(), "finding")) + " under "
                + Text.counted(audit.conventions().size(), "rule")
                + (shown < findings.size() ? "; showing the first " + Text.grouped(shown) + " (see --top)" : ""));
        findings.forEach(finding -> job.tally(
                switch (finding.kind()) {
                    case PLACEMENT -> "out of place";
                    case MISSING -> "with something missing";
                    case DUPLICATE -> "duplicates";
                },
                1));
        job.tally(
                "rules that apply to nothing here",
                audit.conventions().stream().filter(rule -> rule.checked() == 0).count());
    }
}
