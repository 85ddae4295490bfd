package org.juxta.shell.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.rule.RuleQuery;
import org.juxta.shell.output.Text;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code mine} and {@code compare} look at, and how much of what they find is shown. */
final class ScopeOptions {
    @Mixin
    private ModelOption model;

    @Mixin
    private RadiusOption radius;

    @Option(
            names = "--within-regions",
            description = "Shuffle labels only among the objects of one region (see --regions)")
    private boolean withinRegions;

    @Option(names = "--top", paramLabel = "N", description = "How many findings to show (default: 20), or all")
    private @Nullable String top;

    @Option(names = "--fdr", paramLabel = "SHARE", description = "The false discovery rate (default: 0.05)")
    private @Nullable String fdr;

    @Option(names = "--max-size", paramLabel = "N", description = "The most objects in a finding (default: 3), or all")
    private @Nullable String maxSize;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of whatever is drawn at random (default: 1)")
    private long seed = RuleQuery.DEFAULT.seed();

    @Mixin
    private MetaRuleOptions metaRules;

    /** All but the model, which can depend on the input. */
    RuleQuery query() {
        RuleQuery query = RuleQuery.DEFAULT.withSeed(seed).withMetaRules(metaRules.metaRules());
        query = radius.radius().map(query::withRadius).orElse(query);
        query = withinRegions ? query.withShufflingWithinRegions() : query;
        query = top == null ? query : query.withTop(Limit.parse("--top", top));
        query = fdr == null ? query : query.withFdr(share("--fdr", fdr));
        return maxSize == null ? query : query.withMaxSize(Limit.parse("--max-size", maxSize));
    }

    Choice model(Invocation call) {
        return model.choice(call);
    }

    static double share(String option, String text) {
        try {
            return Support.parse(text).value().doubleValue();
        } catch (InputException e) {
            throw new InputException(option + " takes a share, such as 0.05 or 5%, not '" + text + "'");
        }
    }

    /** Says how much was found in how many tests, and puts the first finding in words. */
    static void summarise(String noun, int found, long tested, List<String> shown, Job job) {
        String tests = " in " + Text.counted(tested, "test");
        if (shown.isEmpty()) {
            job.note("no " + noun + " beats chance" + tests);
            return;
        }
        job.note(Text.counted(found, noun)
                + tests
                + (shown.size() < found ? "; showing the best " + Text.grouped(shown.size()) + " (see --top)" : ""));
        job.note("the first says: " + shown.get(0));
    }
}
