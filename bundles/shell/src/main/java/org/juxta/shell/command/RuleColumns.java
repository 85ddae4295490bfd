package org.juxta.shell.command;

import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.rule.Enrichment;
import org.juxta.api.rule.Rule;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Text;

/** How rules are printed. */
final class RuleColumns {
    private static final Columns<Rule> LEADING = new Columns<Rule>()
            .prose("rule", Rule::text)
            .figure("holds", rule -> Text.percent(rule.measures().confidence(), 0))
            .figure("chance", rule -> Text.percent(rule.measures().expected(), 0));

    static final Columns<Rule> ALL = completed(LEADING);

    /** For rules about neighbours, which are ranked by it. */
    static final Columns<Rule> WITH_LIFT = completed(LEADING.figure(
            "lift", rule -> String.format(Locale.ROOT, "%.1f", rule.measures().lift())));

    private RuleColumns() {}

    private static Columns<Rule> completed(Columns<Rule> leading) {
        return leading.figure("count", rule -> Text.grouped(rule.measures().count()))
                .figure("of", rule -> Text.grouped(rule.measures().covered()))
                .figure("total", rule -> Text.grouped(rule.measures().total()))
                .prose("condition", Rule::condition)
                .field("rule", Rule::text)
                .field("kind", rule -> rule.kind().name().toLowerCase(Locale.ROOT))
                .field("labels", Rule::labels)
                .field("condition", Rule::condition)
                .field("sentence", Rule::sentence)
                .field("count", rule -> rule.measures().count())
                .field("covered", rule -> rule.measures().covered())
                .field("total", rule -> rule.measures().total())
                .field("support", rule -> rule.measures().support())
                .field("coverage", rule -> rule.measures().coverage())
                .field("confidence", rule -> rule.measures().confidence())
                .field("lift", rule -> rule.measures().lift())
                .field("leverage", rule -> rule.measures().leverage())
                .field("conviction", rule -> rule.measures().conviction())
                .field("expected", rule -> rule.measures().expected())
                .field("null_model", rule -> rule.evidence().nullModel())
                .field("witnesses", rule -> rule.evidence().witnesses())
                .field("p_value", rule -> rule.evidence().pValue())
                .field("p_adjusted", rule -> rule.evidence().pAdjusted())
                .field("score", rule -> rule.evidence().score())
                .field("pairs", rule -> enrichment(rule, Enrichment::pairs))
                .field("enrichment", rule -> enrichment(rule, Enrichment::ratio))
                .field("z_score", rule -> enrichment(rule, Enrichment::zScore));
    }

    private static @Nullable Object enrichment(Rule rule, Function<Enrichment, Object> figure) {
        return rule.evidence().enrichment().map(figure).orElse(null);
    }
}
