package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.geometry.Boxes;

/**
 * Judges each object with the first label, the anchor, in the images that have the rule's other objects and its facts.
 * Where a rule says what to avoid, its other clauses only tell which anchors it is about. A rule that is one {@code not}
 * clause is broken by each object that would make the clause true.
 */
final class ObjectJudge implements Judge {
    private static final int ANCHOR = 0;

    private final Query query;
    private final boolean forbids;
    private final Plan plan;
    private final ArrangementMatcher matcher;
    private final Stage stage;
    private final List<Clause> avoided;

    /** Matches the rest of a rule that avoids something and has several objects. */
    private final Optional<ArrangementMatcher> premise;

    ObjectJudge(Corpus corpus, Query rule) {
        forbids = isProhibition(rule);
        query = forbids ? forbidden(rule) : rule;
        plan = new Plan(corpus, query, query.clauses().size(), ANCHOR);
        matcher = new ArrangementMatcher(corpus, plan, true);
        stage = matcher.stage;
        avoided = query.clauses().stream()
                .filter(clause -> clause.negated() && !clause.objects().isEmpty())
                .toList();
        List<Clause> rest = query.clauses().stream()
                .filter(clause -> !avoided.contains(clause))
                .toList();
        premise = avoided.isEmpty() || plan.size == 1
                ? Optional.empty()
                : Optional.of(new ArrangementMatcher(
                        corpus,
                        new Plan(corpus, new Query(query.text(), query.objects(), rest, 0, false), rest.size(), ANCHOR),
                        true));
    }

    static boolean isProhibition(Query rule) {
        return rule.size() == 0 && rule.clauses().size() == 1 && !rule.objects().isEmpty();
    }

    private static Query forbidden(Query rule) {
        Clause clause = rule.clauses().get(0) instanceof Clause.Related pair
                ? new Clause.Related(false, pair.a(), pair.relation(), pair.b())
                : new Clause.Lone(false, ANCHOR);
        List<Query.Role> roles = rule.objects().stream()
                .map(role -> new Query.Role(role.name(), role.label(), false))
                .toList();
        return new Query(rule.text(), roles, List.of(clause), 0, false);
    }

    @Override
    public List<String> labels() {
        return plan.labels();
    }

    @Override
    public void judge(Scene scene, Verdicts verdicts) {
        if (!matcher.enter(scene) || hasNothingToAvoid()) {
            return;
        }
        premise.ifPresent(rest -> rest.enter(scene));
        for (int actor = stage.first(ANCHOR); actor < stage.end(ANCHOR); actor++) {
            int anchor = actor;
            Optional<List<Integer>> match = matcher.matchWith(anchor);
            if (match.isPresent()
                    || premise.map(rest -> rest.matchWith(anchor).isPresent()).orElse(true)) {
                verdicts.accept(match.isPresent() != forbids, () -> match.orElseGet(() -> exception(anchor)));
            }
        }
    }

    /** "No title intersects a text" is about the images with a text. "No tie is with a dog" is about all. */
    private boolean hasNothingToAvoid() {
        return !avoided.isEmpty()
                && avoided.stream()
                        .allMatch(clause -> (clause instanceof Clause.Related || stage.hasRadius())
                                && clause.objects().stream().anyMatch(this::hasNoActorLeft));
    }

    private boolean hasNoActorLeft(int role) {
        return role >= plan.size
                && stage.count(role)
                        == IntStream.range(0, plan.size)
                                .filter(other -> label(other).equals(label(role)))
                                .count();
    }

    private String label(int role) {
        return query.objects().get(role).label();
    }

    private List<Integer> exception(int anchor) {
        List<Integer> objects = new ArrayList<>(List.of(stage.place(anchor)));
        OptionalInt culprit = matcher.culprit();
        if (culprit.isPresent()) {
            objects.add(culprit.getAsInt());
        } else {
            IntStream.range(1, plan.size)
                    .forEach(role -> nearest(anchor, role, objects).ifPresent(objects::add));
        }
        return objects;
    }

    private OptionalInt nearest(int anchor, int role, List<Integer> taken) {
        Scene scene = stage.scene();
        OptionalInt nearest = OptionalInt.empty();
        double least = Double.POSITIVE_INFINITY;
        for (int actor : stage.around(anchor, role)) {
            int place = stage.place(actor);
            double gap = Boxes.squaredGap(scene.bounds(stage.place(anchor)), scene.bounds(place));
            if (gap < least && !taken.contains(place)) {
                least = gap;
                nearest = OptionalInt.of(place);
            }
        }
        return nearest;
    }
}
