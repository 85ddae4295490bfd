package org.juxta.query;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.mine.Participation;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher.Counted;
import org.juxta.api.scene.Scene;

/** Counts one query as {@code patterns} and {@code mine} do, without holding its matches. */
final class Counts {
    private final Corpus corpus;
    private final Query query;
    private final LongAdder count = new LongAdder();

    Counts(Corpus corpus, Query query) {
        this.corpus = corpus;
        this.query = query;
    }

    long of(Counted what) {
        return switch (what) {
            case IMAGES -> sum(matchers(query), (matcher, scene) -> count.add(matcher.holdsIn(scene) ? 1 : 0));
            case UNITS -> units();
            case MATCHES -> matches(query);
            case OCCURRENCES -> matches(asBag());
            case PARTICIPATION -> participation();
            case OBJECTS -> anchors();
        };
    }

    private Supplier<Matcher> matchers(Query sought) {
        return Matcher.of(corpus, sought, false);
    }

    private <W> long sum(Supplier<W> workers, BiConsumer<W, Scene> visit) {
        corpus.sweep("counting", corpus.candidates(Search.labels(query)), workers, visit);
        corpus.job.check();
        return count.sumThenReset();
    }

    private long units() {
        if (corpus.scenes.unitKey().isEmpty()) {
            throw new InputException("--count units needs --unit KEY");
        }
        Set<String> units = ConcurrentHashMap.newKeySet();
        return sum(
                matchers(query),
                (matcher, scene) -> count.add(matcher.holdsIn(scene) && units.add(scene.unit()) ? 1 : 0));
    }

    private long matches(Query sought) {
        return sum(
                matchers(sought),
                (matcher, scene) -> matcher.match(scene, objects -> {
                    count.increment();
                    return true;
                }));
    }

    /** Labels alone are a bag, with or without braces. */
    private Query asBag() {
        List<Clause> items = query.clauses().stream().distinct().toList();
        if (query.bag()) {
            return query;
        }
        if (corpus.neighbours.isPresent()
                || items.stream()
                        .anyMatch(item ->
                                item.negated() || item instanceof Clause.Related || item instanceof Clause.AtLeast)) {
            throw new InputException("only a bag has occurrences; put it in braces, or use --count matches");
        }
        return new Query(query.text(), query.objects(), items, 0, true);
    }

    private long participation() {
        if (query.bag() || query.size() == 0) {
            throw new InputException("--count participation takes a query with an object, and without braces");
        }
        record Position(int label, long takers) {}
        Participation shares = new Participation(corpus.scenes);
        return IntStream.range(0, query.size())
                .mapToObj(role ->
                        new Position(corpus.label(query.objects().get(role).label()), takers(role)))
                .min((a, b) -> shares.compare(a.label(), a.takers(), b.label(), b.takers()))
                .orElseThrow()
                .takers();
    }

    private long takers(int role) {
        Plan plan = new Plan(corpus, query, query.clauses().size(), role);
        return sum(() -> new ArrangementMatcher(corpus, plan, false), (matcher, scene) -> {
            if (matcher.enter(scene)) {
                count.add(IntStream.of(matcher.stage.all(role))
                        .filter(actor -> matcher.matchWith(actor).isPresent())
                        .count());
            }
        });
    }

    private long anchors() {
        if (!Judge.isAboutObjects(query) || query.size() == 0) {
            throw new InputException("--count objects takes a query with an object, and without braces or an arrow");
        }
        return sum(
                () -> new ObjectJudge(corpus, query),
                (judge, scene) -> judge.judge(scene, (kept, objects) -> count.add(kept ? 1 : 0)));
    }
}
