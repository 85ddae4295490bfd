package org.juxta.query;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.query.Cases;
import org.juxta.api.query.ImageMatches;
import org.juxta.api.query.Match;
import org.juxta.api.query.MatchSet;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.notation.Glossary;
import org.juxta.toolkit.notation.Parser;

/** The queries of one job. */
final class Search implements Searcher {
    /** The most objects in all matches of an answer, which then takes some 400 MB. */
    private static final long MOST_HELD = 10_000_000;

    private final Corpus corpus;
    private final Glossary glossary;

    Search(Corpus corpus) {
        this.corpus = corpus;
        glossary = Glossary.of(corpus.scenes, corpus.model.vocabulary());
    }

    @Override
    public Query parse(String text) {
        return Parser.parse(text, glossary);
    }

    static List<String> labels(Query query) {
        return query.objects().stream()
                .filter(role -> !role.absent())
                .map(Query.Role::label)
                .toList();
    }

    @Override
    public MatchSet find(Query query, int mostPerImage) {
        if (mostPerImage < 1) {
            throw new InputException("--max-matches must be at least 1, not " + mostPerImage);
        }
        record Worker(Matcher matcher, List<ImageMatches> found) {}
        Supplier<Matcher> matchers = Matcher.of(corpus, query, true);
        AtomicLong held = new AtomicLong();
        List<ImageMatches> images = corpus
                .sweep(
                        "finding",
                        corpus.candidates(labels(query)),
                        () -> new Worker(matchers.get(), new ArrayList<>()),
                        (worker, scene) -> list(worker.matcher(), scene, mostPerImage, held, worker.found()))
                .stream()
                .flatMap(worker -> worker.found().stream())
                .sorted(Comparator.comparing(ImageMatches::scene))
                .sorted(Comparator.comparing(ImageMatches::scene, corpus.byId()))
                .toList();
        corpus.job.check();
        return new MatchSet(corpus.scenes, query, images, corpus.model.name(), corpus.radius, corpus.job.usages());
    }

    private static void list(Matcher matcher, Scene scene, int most, AtomicLong held, List<ImageMatches> found) {
        List<List<Integer>> matches = new ArrayList<>();
        boolean cut = matcher.match(scene, objects -> {
            if (matches.size() < most && held.addAndGet(objects.size()) > MOST_HELD) {
                throw new InputException(String.format(
                        Locale.ROOT,
                        "the matches have over %,d objects; narrow the query, give --radius, keep a few of each"
                                + " image with --max-matches N, or only --count them",
                        MOST_HELD));
            }
            return matches.size() < most && matches.add(objects);
        });
        if (!matches.isEmpty()) {
            found.add(new ImageMatches(scene.index(), matches, cut));
        }
    }

    @Override
    public long count(Query query, Counted what) {
        return new Counts(corpus, query).of(what);
    }

    @Override
    public List<BitSet> images(List<Query> queries) {
        return each("finding", queries, query -> {
            Matcher matcher = Matcher.of(corpus, query, false).get();
            BitSet images = new BitSet();
            for (int scene : corpus.candidates(labels(query))) {
                images.set(scene, matcher.holdsIn(corpus.scenes.scene(scene)));
            }
            return images;
        });
    }

    @Override
    public List<Cases> cases(List<Rule> rules, int most) {
        return each("finding examples", rules, rule -> {
            Measures measures = rule.measures();
            return cases(
                    Parser.parse(rule.text()),
                    new Sample(most, measures.count()),
                    new Sample(most, measures.covered() - measures.count()));
        });
    }

    @Override
    public Cases cases(Query rule, int most) {
        return cases(rule, new Sample(most, Long.MAX_VALUE), new Sample(most, Long.MAX_VALUE));
    }

    private Cases cases(Query query, Sample examples, Sample exceptions) {
        Judge judge = Judge.of(corpus, query);
        int[] scenes = corpus.candidatesById(judge.labels());
        for (int at = 0; at < scenes.length && !(examples.isDone() && exceptions.isDone()); at++) {
            int scene = scenes[at];
            judge.judge(
                    corpus.scenes.scene(scene),
                    (kept, objects) -> (kept ? examples : exceptions).offer(scene, objects));
        }
        return new Cases(query, examples.taken, exceptions.taken);
    }

    /** The first few of a known number of cases, one to an image. */
    private static final class Sample {
        private final List<Match> taken = new ArrayList<>();
        private final int most;
        private long unseen;

        Sample(int most, long all) {
            this.most = most;
            unseen = all;
        }

        void offer(int scene, Supplier<List<Integer>> objects) {
            unseen--;
            if (taken.size() < most
                    && (taken.isEmpty() || taken.get(taken.size() - 1).scene() != scene)) {
                taken.add(new Match(scene, objects.get()));
            }
        }

        boolean isDone() {
            return taken.size() >= most || unseen <= 0;
        }
    }

    private <T, R> List<R> each(String stage, List<T> questions, Function<T, R> answer) {
        AtomicReferenceArray<R> answers = new AtomicReferenceArray<>(questions.size());
        corpus.job.parallel(stage, questions.size(), at -> answers.set(at, answer.apply(questions.get(at))));
        corpus.job.check();
        return IntStream.range(0, questions.size()).mapToObj(answers::get).toList();
    }
}
