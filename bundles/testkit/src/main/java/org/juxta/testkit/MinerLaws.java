package org.juxta.testkit;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.StoppedException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.ParticipationTask;

/** The laws of miners. They bind a miner only on the tasks that it accepts. */
public final class MinerLaws {
    private static final int TRIALS = 60;

    /** With so many patterns to give, a miner has to look at its job again after the first. */
    private static final int MANY_PATTERNS = 100;

    private final Miner miner;
    private final List<Arguments> arguments;
    private final List<MiningModel> models;

    private MinerLaws(Miner miner, List<Arguments> arguments, List<MiningModel> models) {
        this.miner = miner;
        this.arguments = List.copyOf(arguments);
        this.models = List.copyOf(models);
    }

    /** The laws of a miner, under each of these arguments and models. */
    public static List<Law> of(Miner miner, List<Arguments> arguments, List<MiningModel> models) {
        return new MinerLaws(miner, arguments, models).all();
    }

    private List<Law> all() {
        return List.of(
                ExtensionLaws.described(miner),
                Law.forEach(
                        "accepts some task",
                        List.of(miner),
                        any -> "random tasks of every kind",
                        any -> checkAccepts()),
                law(
                        "keeps the contract of the sink",
                        TRIALS,
                        this::anyCase,
                        (input, task) -> mined(input, task, 2).sequence()),
                law(
                        "gives each pattern once",
                        TRIALS,
                        this::anyCase,
                        (input, task) -> mined(input, task, 1).patterns()),
                law("finds the arrangements that brute force finds", 4 * TRIALS, this::arrangements, this::checkExact),
                law("finds the bags that brute force finds", 4 * TRIALS, this::bags, this::checkExact),
                law(
                        "finds the groups of neighbours that brute force finds",
                        2 * TRIALS,
                        random -> neighbours(random, false),
                        this::checkExact),
                law(
                        "measures participation as brute force does",
                        2 * TRIALS,
                        random -> neighbours(random, true),
                        this::checkParticipation),
                law("tallies as many patterns as there are", 2 * TRIALS, this::anyCase, this::checkTally),
                law(
                        "leaves out no closed bag, and keeps a promise to give no other",
                        2 * TRIALS,
                        this::bags,
                        this::checkClosed),
                law("leaves out no maximal bag", 2 * TRIALS, this::bags, this::checkMaximal),
                law("gives the same order on any number of threads", TRIALS, this::anyCase, this::checkOrder),
                law("stops when its job is stopped", 3 * TRIALS, this::anyCase, this::checkStops));
    }

    private Law law(
            String name, int trials, Function<Random, MiningCase> cases, BiConsumer<MiningCase, MiningTask> check) {
        return Law.forAll(name, trials, cases, input -> {
            MiningTask task = input.task();
            if (miner.refusal(task).isEmpty()) {
                check.accept(input, task);
            }
        });
    }

    private MiningCase arrangements(Random random) {
        return MiningCase.arrangements(random, Input.anyOf(arguments, random), models);
    }

    private MiningCase bags(Random random) {
        return MiningCase.bags(random, Input.anyOf(arguments, random));
    }

    private MiningCase anyCase(Random random) {
        return switch (random.nextInt(5)) {
            case 0, 1 -> arrangements(random);
            case 2, 3 -> bags(random);
            default -> neighbours(random, random.nextBoolean());
        };
    }

    private MiningCase neighbours(Random random, boolean byParticipation) {
        return MiningCase.neighbours(random, Input.anyOf(arguments, random), models, byParticipation);
    }

    private CollectingSink mined(MiningCase input, MiningTask task, int threads) {
        return mined(input, task, threads, new CollectingSink(task));
    }

    private CollectingSink mined(MiningCase input, MiningTask task, int threads, CollectingSink sink) {
        miner.mine(task, input.arguments(), sink, ExtensionLaws.job(threads));
        return sink;
    }

    private void checkAccepts() {
        Random random = new Random(Law.DEFAULT_SEED);
        Breach.unless(
                Stream.generate(() -> anyCase(random).task())
                        .limit(4 * TRIALS)
                        .anyMatch(task -> miner.refusal(task).isEmpty()
                                && !BruteForce.mine(task).isEmpty()),
                () -> "it refuses every task that has a pattern, so no other law says anything about it");
    }

    private void checkExact(MiningCase input, MiningTask task) {
        Map<Found, Long> frequent = BruteForce.mine(task);
        checkBetween(frequent, mined(input, task, 1).patterns(), frequent, task);
    }

    private void checkParticipation(MiningCase input, MiningTask task) {
        Groups groups = Groups.of(task);
        Map<Found, Groups.Share> shares = groups.byParticipation(((ParticipationTask) task).minCounts());
        Map<Found, Long> frequent = new LinkedHashMap<>();
        shares.forEach((found, share) -> frequent.put(found, share.count()));
        CollectingSink sink = mined(input, task, 2);
        checkBetween(frequent, sink.patterns(), frequent, task);
        Iterator<Integer> firstLabels = sink.firstLabels().iterator();
        sink.patterns()
                .forEach((found, count) -> Breach.unless(
                        new Groups.Share(count, groups.total(firstLabels.next())).equals(shares.get(found)),
                        () -> "it does not give the weakest position first in " + PatternText.of(found, task)));
    }

    private void checkTally(MiningCase input, MiningTask task) {
        checkTotals(mined(input, task, 2, new CollectingSink(task, true, false)), BruteForce.mine(task));
    }

    private void checkClosed(MiningCase input, MiningTask task) {
        Map<Found, Long> frequent = BruteForce.mine(task);
        Map<Found, Long> closed = BruteForce.closed(frequent);
        CollectingSink sink = mined(input, task, 2, new CollectingSink(task, false, true));
        checkBetween(closed, sink.patterns(), sink.promisedClosed() ? closed : frequent, task);
        if (sink.promisedClosed()) {
            CollectingSink counter = mined(input, task, 1, new CollectingSink(task, true, true));
            if (counter.promisedClosed()) {
                checkTotals(counter, closed);
            }
        }
    }

    private void checkMaximal(MiningCase input, MiningTask task) {
        Map<Found, Long> frequent = BruteForce.mine(task);
        Map<Found, Long> maximal = new LinkedHashMap<>(frequent);
        frequent.keySet().forEach(bag -> bag.subBags().forEach(maximal::remove));
        checkBetween(
                maximal,
                mined(input, task, 2, CollectingSink.ofMaximalBags(task)).patterns(),
                frequent,
                task);
    }

    private void checkOrder(MiningCase input, MiningTask task) {
        List<Map.Entry<Found, Long>> alone = mined(input, task, 1).sequence();
        for (int threads : List.of(2, 5)) {
            Breach.unless(
                    mined(input, task, threads).sequence().equals(alone),
                    () -> "its output on " + threads + " threads differs from that on one");
        }
    }

    private void checkStops(MiningCase input, MiningTask task) {
        long patterns = mined(input, task, 1).total();
        if (patterns > 0) {
            Job job = ExtensionLaws.job(2);
            job.stop("stopped");
            checkStopped(input, task, new CollectingSink(task), job, "before it began");
        }
        if (patterns >= MANY_PATTERNS) {
            Job job = ExtensionLaws.job(2);
            CollectingSink sink = new CollectingSink(task, false, false, () -> job.stop("stopped"));
            checkStopped(input, task, sink, job, "at the first of " + patterns + " patterns");
        }
    }

    private void checkStopped(MiningCase input, MiningTask task, CollectingSink sink, Job job, String when) {
        try {
            miner.mine(task, input.arguments(), sink, job);
        } catch (StoppedException stopped) {
            sink.checkClosed();
            return;
        }
        throw new Breach("it ran to the end, though its job was stopped " + when + "; call Job.check");
    }

    private static void checkTotals(CollectingSink sink, Map<Found, Long> expected) {
        int largest = expected.keySet().stream().mapToInt(Found::size).max().orElse(0);
        Breach.unless(
                sink.total() == expected.size() && sink.largestSize() == largest,
                () -> "it counts " + sink.total() + " patterns up to size " + sink.largestSize() + ", but there are "
                        + expected.size() + " up to size " + largest);
    }

    private static void checkBetween(
            Map<Found, Long> needed, Map<Found, Long> found, Map<Found, Long> allowed, MiningTask task) {
        needed.forEach((pattern, count) -> Breach.unless(
                found.containsKey(pattern),
                () -> "it misses " + PatternText.of(pattern, task) + ", whose count is " + count));
        found.forEach((pattern, count) -> Breach.unless(
                count.equals(allowed.get(pattern)),
                () -> "it gives " + PatternText.of(pattern, task) + " with the count " + count
                        + (allowed.containsKey(pattern)
                                ? " instead of " + allowed.get(pattern)
                                : ", which was not asked for")));
    }
}
