package org.juxta.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.juxta.api.InputException;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Vocabulary;

/** Reads the concept levels of a query, each with its model and its bounds on support. */
final class Levels {
    private static final Support USUAL = Support.parse("1%");

    record Wanted(Choice model, Level.Plan plan) {}

    private Levels() {}

    static List<Wanted> of(PatternQuery query) {
        List<String> levels = query.levels();
        int count = Math.max(1, levels.size());
        List<Wanted> wanted = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            Support least = bound("--min-support", query.minSupport(), at, count)
                    .orElse(findsOwnThreshold(query) ? Support.count(1) : USUAL);
            Optional<Support> most = bound("--max-support", query.maxSupport(), at, count);
            if (count == 1) {
                wanted.add(new Wanted(query.model(), new Level.Plan(OptionalInt.empty(), least, most)));
            } else if (levels.get(at).matches("\\d{1,9}") && levels.indexOf(levels.get(at)) == at) {
                int number = Integer.parseInt(levels.get(at));
                wanted.add(new Wanted(
                        query.model().with(PatternQuery.LEVEL, number),
                        new Level.Plan(OptionalInt.of(number), least, most)));
            } else {
                throw new InputException(
                        "--level takes different whole numbers, such as 1,2,3, not '" + String.join(",", levels) + "'");
            }
        }
        return wanted;
    }

    /** The meta-rules at each level. A relation that only other levels have stands for no code. */
    static List<MetaRules.Resolved> resolve(MetaRules rules, List<String> labels, List<Vocabulary> levels) {
        List<MetaRules.Resolved> resolved = new ArrayList<>();
        for (Vocabulary level : levels) {
            Predicate<String> isHere = name -> MetaRules.knows(name, labels, level)
                    || levels.stream().noneMatch(other -> MetaRules.knows(name, labels, other));
            MetaRules.Resolved here = new MetaRules(
                            rules.require().stream().filter(isHere).toList(),
                            rules.exclude().stream().filter(isHere).toList())
                    .resolve(labels, level);
            resolved.add(
                    rules.require().stream().allMatch(isHere)
                            ? here
                            : new MetaRules.Resolved(Set.of(), List.of(Set.of()), Set.of(), Set.of()));
        }
        return resolved;
    }

    static boolean findsOwnThreshold(PatternQuery query) {
        return query.top().isPresent() && query.selection() != Selection.MAXIMAL;
    }

    private static Optional<Support> bound(String option, List<Support> bounds, int at, int levels) {
        if (bounds.size() > 1 && bounds.size() != levels) {
            throw new InputException(option + " has " + bounds.size() + " values; give one, or one for each level of"
                    + " --level (here " + levels + ")");
        }
        return bounds.isEmpty() ? Optional.empty() : Optional.of(bounds.get(bounds.size() == 1 ? 0 : at));
    }
}
