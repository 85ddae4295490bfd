package org.juxta.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.juxta.api.Job;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.LeasedMiner;

/** The search at one concept level of a model. Most searches have just one. */
final class Level {
    private final Plan plan;
    private final Selection selection;
    private final LeasedMiner miner;
    private final Job job;
    private final int maxSize;
    private final Measure measure;
    private final Space space;
    private final List<Batch.Test> required = new ArrayList<>();
    private final Optional<Batch.Test> cap;
    private boolean cut;

    /** What differs between the levels of a search. */
    record Plan(OptionalInt number, Support least, Optional<Support> most) {}

    Level(Plan plan, Scope scope, PatternQuery query, LeasedMiner miner, Optional<SpreadSpace> spread, Job job) {
        this.plan = plan;
        this.selection = query.selection();
        this.miner = miner;
        this.job = job;
        maxSize = scope.maxSize();
        if (query.counting() == Counting.PARTICIPATION) {
            ParticipationSpace shares = new ParticipationSpace(scope, plan.least());
            space = shares;
            measure = shares;
        } else if (spread.isPresent()) {
            space = spread.get();
            measure = new Measure.OfTotals(spread.get().totals(), space);
        } else {
            Totals totals = query.counting() == Counting.OCCURRENCES
                    ? new OccurrenceTotals(OccurrenceTotals.profile(scope, job), job)
                    : new Totals.Fixed(scope.sample().unitCount());
            space = LocalSpace.of(scope, query.bags(), plan.least(), totals, Optional.empty(), job);
            measure = new Measure.OfTotals(totals, space);
        }
        cap = plan.most().map(measure::within);
        scope.rules().requiredLabels().forEach(label -> required.add(space.hasLabel(label)));
        scope.rules().requiredRelations().forEach(codes -> required.add(space.hasRelation(codes)));
    }

    /** The least count that the minimum support lets any pattern have. */
    long leastCount() {
        return measure.leastCount(plan.least());
    }

    /**
     * Finds the selected patterns that have what is required and reach a count.
     *
     * @param countsOnly whether patterns may be counted instead of received
     * @param meter hears how many patterns the miner has added, selected or not
     * @return how many were counted instead of received
     */
    long run(long leastCount, boolean countsOnly, IntConsumer meter, Consumer<Batch> receiver) {
        Condenser held = new Condenser(space, measure, job);
        Consumer<Batch> all = selection == Selection.ALL ? receiver : held::add;
        Consumer<Batch> closed = selection == Selection.CLOSED ? receiver : held::add;
        Harvest.Wish wish = new Harvest.Wish(
                selection != Selection.ALL,
                selection == Selection.MAXIMAL,
                countsOnly && required.isEmpty() && selection != Selection.MAXIMAL);
        Harvest harvest = new Harvest(miner, job, wish, meeting(meter, all), meeting(meter, closed));
        space.mine(leastCount, harvest);
        held.passOn(selection == Selection.MAXIMAL, receiver);
        cut = harvest.largest() == maxSize && space.mostSize() > maxSize;
        return harvest.tallied();
    }

    /** What holds a required thing holds it as it grows, so the rest can go before closed and maximal are judged. */
    private Consumer<Batch> meeting(IntConsumer meter, Consumer<Batch> receiver) {
        return batch -> {
            meter.accept(batch.size());
            Batch kept = batch;
            for (Batch.Test test : required) {
                kept = kept.where(test);
            }
            receiver.accept(kept);
        };
    }

    boolean hasMaxSupport() {
        return plan.most().isPresent();
    }

    /** The rows that stay within the maximum support. */
    Batch capped(Batch found) {
        return cap.map(found::where).orElse(found);
    }

    /** Whether the last run met the size limit. */
    boolean wasCut() {
        return cut;
    }

    Measure measure() {
        return measure;
    }

    Space space() {
        return space;
    }

    /** Makes the speller of one thread. */
    Spelling spelling() {
        return new Spelling(space, measure, plan.number());
    }
}
