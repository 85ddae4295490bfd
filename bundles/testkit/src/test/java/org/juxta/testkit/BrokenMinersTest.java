package org.juxta.testkit;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Sample;
import org.juxta.testkit.Proofs.Fault;

class BrokenMinersTest {
    private static final String SINK = "keeps the contract";
    private static final String ARRANGEMENTS = "finds the arrangements";
    private static final String BAGS = "finds the bags";
    private static final String CLOSED = "leaves out no closed";
    private static final String STOPS = "stops when";

    private static List<Law> laws(Miner miner) {
        return MinerLaws.of(miner, List.of(Arguments.NONE), MiningModel.standard());
    }

    private static List<Law> finding(BiFunction<MiningTask, PatternSink, Map<Found, Long>> finder) {
        return laws(new OracleMiner() {
            @Override
            Map<Found, Long> find(MiningTask task, PatternSink sink) {
                return finder.apply(task, sink);
            }
        });
    }

    private static List<Law> misreadingArrangements(UnaryOperator<ArrangementTask> misread) {
        return finding((task, sink) -> BruteForce.mine(misread.apply((ArrangementTask) task)));
    }

    private static List<Law> misreadingBags(UnaryOperator<BagTask> misread) {
        return finding((task, sink) -> BruteForce.mine(misread.apply((BagTask) task)));
    }

    private static List<Law> usingTheSink(Consumer<PatternSink> use) {
        return laws(new OracleMiner() {
            @Override
            public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
                use.accept(sink);
            }
        });
    }

    private static List<Law> giving(BiFunction<List<Map.Entry<Found, Long>>, Job, Job> meddle) {
        return laws(new OracleMiner() {
            @Override
            void give(List<Map.Entry<Found, Long>> patterns, MiningTask task, PatternSink.Part part, Job job) {
                super.give(patterns, task, part, meddle.apply(patterns, job));
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> eachLawCatchesItsFault() {
        return Proofs.of(
                new Fault("has a name", laws(new Idle()), "is not one line"),
                new Fault("accepts some", laws(new Idle()), "refuses every task"),
                new Fault(
                        "finds the groups of neighbours",
                        finding((task, sink) -> {
                            Groups near = Groups.of(task);
                            return new Groups(
                                            near.scenes(),
                                            near.vocabulary(),
                                            (scene, a, b) ->
                                                    Math.max(0, near.pairs().relation(scene, a, b)),
                                            near.sample(),
                                            near.maxSize(),
                                            near.excludedLabels(),
                                            near.excludedRelations())
                                    .byUnits(((NeighbourTask) task).minCount());
                        }),
                        ", within "),
                new Fault(
                        "measures participation",
                        laws(new OracleMiner() {
                            @Override
                            public Optional<String> refusal(MiningTask task) {
                                return Optional.empty();
                            }
                        }),
                        "does not give the weakest position first"),
                new Fault(
                        "leaves out no maximal",
                        finding((task, sink) -> sink.maximalOnly() ? Map.of() : BruteForce.mine(task)),
                        "it misses the bag"),
                new Fault(SINK, usingTheSink(sink -> sink.open(0)), "part 0 is never closed"),
                new Fault(SINK, usingTheSink(sink -> sink.open(1).close()), "have a gap"),
                new Fault(
                        SINK,
                        usingTheSink(
                                sink -> List.of(0, 0).forEach(n -> sink.open(n).close())),
                        "opened twice"),
                new Fault(
                        SINK,
                        usingTheSink(
                                sink -> List.of(1, 0).forEach(n -> sink.open(n).close())),
                        "after part 1"),
                new Fault(SINK, usingTheSink(sink -> List.of(0, 1).forEach(sink::open)), "before it closes part 0"),
                new Fault(SINK, usingTheSink(sink -> sink.open(0).tally(1, 1)), "wants to see"),
                new Fault(SINK, usingTheSink(PatternSink::promiseClosed), "wants all"),
                new Fault(
                        "gives each pattern once",
                        giving((patterns, job) -> {
                            patterns.addAll(List.copyOf(patterns));
                            return job;
                        }),
                        "comes twice"),
                new Fault(
                        ARRANGEMENTS,
                        misreadingArrangements(task -> new ArrangementTask(
                                task.related(),
                                task.sample(),
                                task.minCount() + 1,
                                task.maxSize(),
                                task.excludedLabels(),
                                task.excludedRelations())),
                        "it misses the arrangement [A] with the relations []",
                        "0: A box (0, 0, 0, 0)"),
                new Fault(
                        ARRANGEMENTS,
                        misreadingArrangements(task -> new ArrangementTask(
                                task.related(),
                                task.sample(),
                                task.minCount(),
                                task.maxSize(),
                                Set.of(),
                                task.excludedRelations())),
                        "not asked for",
                        "without"),
                new Fault(
                        ARRANGEMENTS,
                        misreadingArrangements(task -> new ArrangementTask(
                                task.related(),
                                task.sample(),
                                task.minCount(),
                                task.maxSize(),
                                task.excludedLabels(),
                                Set.of())),
                        "not asked for",
                        "without"),
                new Fault(
                        BAGS,
                        misreadingBags(task -> new BagTask(
                                task.transactions(),
                                task.sample(),
                                task.byOccurrences(),
                                task.minCounts().subList(0, 1),
                                task.maxSize())),
                        "occurrences, by size"),
                new Fault(
                        BAGS,
                        misreadingBags(task ->
                                task.sample().size() < task.transactions().size()
                                        ? task
                                        : new BagTask(
                                                task.transactions(),
                                                Sample.byImage(task.sample().size()),
                                                task.byOccurrences(),
                                                task.minCounts(),
                                                task.maxSize())),
                        "counting units"),
                new Fault(
                        "tallies",
                        finding((task, sink) -> sink.countsOnly() ? Map.of() : BruteForce.mine(task)),
                        "it counts 0 patterns"),
                new Fault(CLOSED, finding((task, sink) -> Map.of()), "it misses the bag [0]"),
                new Fault(
                        CLOSED,
                        finding((task, sink) -> {
                            sink.promiseClosed();
                            return BruteForce.mine(task);
                        }),
                        "not asked for"),
                new Fault(
                        "gives the same order",
                        giving((patterns, job) -> {
                            Collections.rotate(patterns, job.threads());
                            return job;
                        }),
                        "on 2 threads differs"),
                new Fault(STOPS, giving((patterns, job) -> new Job()), "before it began"),
                new Fault(
                        STOPS,
                        giving((patterns, job) -> {
                            job.check();
                            return new Job();
                        }),
                        "at the first of"));
    }

    private static final class Idle extends OracleMiner {
        @Override
        public String description() {
            return "Two\nlines";
        }

        @Override
        public Optional<String> refusal(MiningTask task) {
            return Optional.of("does nothing");
        }
    }
}
