package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;
import org.juxta.testkit.RandomScenes;

/** A random query as text, with its meaning spelled out by brute force and without the parser. */
final class RandomQuery {
    private final RelatedScenes related;
    private final Optional<Radius> radius;
    private final Random random;
    private final List<String> labels = new ArrayList<>();
    private final List<String> clauses = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();

    private interface Condition {
        boolean holds(Scene scene, List<Integer> cast);
    }

    RandomQuery(RelatedScenes related, Optional<Radius> radius, Random random) {
        this.related = related;
        this.radius = radius;
        this.random = random;
        for (int size = random.nextInt(5); labels.size() < size; ) {
            labels.add(anyLabel());
            clauses.add("o" + (labels.size() - 1) + ":" + labels.get(labels.size() - 1));
        }
        for (int more = random.nextInt(4) + (labels.isEmpty() ? 1 : 0); more > 0; more--) {
            addClause(random.nextInt(8));
        }
    }

    String text() {
        int arrow = random.nextInt(3 * clauses.size());
        return arrow > 0 && arrow < clauses.size()
                ? String.join(", ", clauses.subList(0, arrow)) + " => "
                        + String.join(", ", clauses.subList(arrow, clauses.size()))
                : String.join(",", clauses);
    }

    private void addClause(int kind) {
        boolean not = random.nextInt(3) == 0;
        String label = anyLabel();
        String other = anyLabel();
        String name = "x" + clauses.size();
        int a = random.nextInt(Math.max(1, labels.size()));
        String relation = anyRelation();
        if (kind < 3 && labels.size() > 1 && !related.isUnrelated()) {
            int b = (a + random.nextInt(1, labels.size())) % labels.size();
            add(
                    not,
                    "o" + a + " " + relation + " o" + b,
                    (scene, cast) -> lies(scene, cast.get(a), relation, cast.get(b)));
        } else if (kind < 5 && !labels.isEmpty() && !related.isUnrelated()) {
            String further = name + ":" + label;
            add(
                    true,
                    not ? "o" + a + " " + relation + " " + further : further + " " + relation + " o" + a,
                    (scene, cast) -> further(scene, cast, label)
                            .anyMatch(x -> not
                                    ? lies(scene, cast.get(a), relation, x)
                                    : lies(scene, x, relation, cast.get(a))));
        } else if (kind == 5 && !related.isUnrelated()) {
            add(
                    true,
                    name + ":" + label + " " + relation + " y" + name + ":" + other,
                    (scene, cast) -> further(scene, cast, label)
                            .anyMatch(x ->
                                    further(scene, cast, other).anyMatch(y -> x != y && lies(scene, x, relation, y))));
        } else if (kind == 6) {
            int least = random.nextInt(4);
            boolean any = random.nextBoolean();
            add(
                    not,
                    (any ? "*" : label) + ">=" + least,
                    (scene, cast) -> (any
                                    ? scene.size()
                                    : further(scene, List.of(), label).count())
                            >= least);
        } else if (kind == 7) {
            Optional<String> unit =
                    Worlds.anyOf(related.scenes().scenes(), random).descriptor(RandomScenes.UNIT);
            add(
                    not,
                    RandomScenes.UNIT + "=" + unit.orElseThrow(),
                    (scene, cast) -> scene.descriptor(RandomScenes.UNIT).equals(unit));
        } else {
            add(
                    true,
                    name + ":" + label,
                    (scene, cast) -> further(scene, cast, label)
                            .anyMatch(x -> cast.stream().allMatch(member -> areNear(scene, x, member))));
        }
    }

    private void add(boolean not, String clause, Condition condition) {
        clauses.add((not ? "not " : "") + clause);
        conditions.add((scene, cast) -> condition.holds(scene, cast) != not);
    }

    private String anyLabel() {
        return Worlds.anyOf(related.scenes().labels(), random);
    }

    private String anyRelation() {
        return Worlds.anyOf(
                random.nextInt(5) == 0
                        ? related.vocabulary().names()
                        : related.vocabulary().terms().isEmpty()
                                ? List.of("")
                                : related.vocabulary().terms(),
                random);
    }

    private static IntStream further(Scene scene, List<Integer> cast, String label) {
        return IntStream.range(0, scene.size())
                .filter(object ->
                        !cast.contains(object) && scene.labelName(object).equals(label));
    }

    private boolean lies(Scene scene, int a, String relation, int b) {
        return areNear(scene, a, b)
                && related.vocabulary().meaning(relation).orElseThrow().get(related.relation(scene, a, b));
    }

    private boolean areNear(Scene scene, int a, int b) {
        return radius.isEmpty() || radius.get().spans(scene, a, b);
    }

    /** Every way to give the query's objects different ones of the scene. */
    List<List<Integer>> matches(Scene scene) {
        List<List<Integer>> casts = List.of(List.of());
        for (String label : labels) {
            casts = casts.stream()
                    .flatMap(cast -> further(scene, cast, label)
                            .filter(next -> cast.stream().allMatch(member -> areNear(scene, next, member)))
                            .mapToObj(next -> Stream.concat(cast.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        Predicate<List<Integer>> holds =
                cast -> conditions.stream().allMatch(condition -> condition.holds(scene, cast));
        return casts.stream().filter(holds).toList();
    }
}
