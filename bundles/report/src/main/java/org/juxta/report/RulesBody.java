package org.juxta.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.query.Cases;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleSet;
import org.juxta.report.Sketches.Sketch;
import org.juxta.report.Studio.Census;
import org.juxta.report.Studio.Shown;
import org.juxta.toolkit.notation.Parser;

/** The report of {@code mine}. */
record RulesBody(String kind, Census census, int found, long tested, List<RuleRow> rules) {
    /** Later rules have their figures and diagram only. */
    static final int MOST_ILLUSTRATED = 10_000;

    record RuleRow(
            String text,
            String sentence,
            String kind,
            List<Integer> labels,
            String condition,
            long count,
            long covered,
            long total,
            double expected,
            double lift,
            String nullModel,
            int witnesses,
            double pAdjusted,
            Sketch sketch,
            Shown shown) {}

    private record Search(Optional<Radius> radius, int most) {}

    static RulesBody of(RuleSet set, Studio studio) {
        List<Rule> rules = set.rules();
        Map<Search, List<Integer>> searches = IntStream.range(0, Math.min(MOST_ILLUSTRATED, rules.size()))
                .boxed()
                .collect(Collectors.groupingBy(
                        rank -> new Search(rules.get(rank).radius(), Studio.sought(rank)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<Integer, Cases> cases = new LinkedHashMap<>();
        searches.forEach((search, ranks) -> {
            List<Cases> found = studio.searchers()
                    .apply(search.radius())
                    .cases(ranks.stream().map(rules::get).toList(), search.most());
            IntStream.range(0, ranks.size()).forEach(at -> cases.put(ranks.get(at), found.get(at)));
        });
        List<RuleRow> rows = new ArrayList<>();
        for (Rule rule : rules) {
            rows.add(row(rule, Optional.ofNullable(cases.get(rows.size())), rule.radius(), studio));
        }
        return new RulesBody("rules", studio.census(), set.found(), set.tested(), rows);
    }

    private static RuleRow row(Rule rule, Optional<Cases> cases, Optional<Radius> radius, Studio studio) {
        Measures measures = rule.measures();
        return new RuleRow(
                rule.text(),
                rule.sentence(),
                rule.kind().name().toLowerCase(Locale.ROOT),
                studio.album().labels(rule.labels()),
                rule.condition(),
                measures.count(),
                measures.covered(),
                measures.total(),
                measures.expected(),
                measures.lift(),
                rule.evidence().nullModel(),
                rule.evidence().witnesses(),
                rule.evidence().pAdjusted(),
                studio.sketches().of(Parser.parse(rule.text()), radius.isPresent()),
                cases.map(found -> studio.show(found, radius)).orElse(Shown.NOTHING));
    }
}
