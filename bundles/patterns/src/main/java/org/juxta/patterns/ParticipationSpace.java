package org.juxta.patterns;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.mine.Participation;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.pattern.Support;

/**
 * Arrangements by participation. A row's first label is its weakest position, and its count is that position's. A
 * threshold is a count of the commonest label, and stands for the same share of every other.
 */
final class ParticipationSpace extends ArrangementSpace implements Measure {
    private final Scope scope;
    private final Support least;
    private final Participation shares;
    private final long mostObjects;

    ParticipationSpace(Scope scope, Support least) {
        super(scope);
        this.scope = scope;
        this.least = least;
        shares = new Participation(scope.scenes());
        mostObjects = labels().map(shares::total).max().orElse(1);
    }

    private IntStream labels() {
        return IntStream.range(0, scope.scenes().labels().size());
    }

    @Override
    public void offer(long leastCount, Gatherer gatherer) {
        List<Integer> minCounts = labels().map(shares::total)
                .mapToObj(
                        total -> (int) Math.max(least.leastOf(total), -Math.floorDiv(-leastCount * total, mostObjects)))
                .toList();
        gatherer.gather(new ParticipationTask(
                scope.scenes(),
                scope.pairs().neighbours(),
                sample(),
                minCounts,
                scope.maxSize(),
                scope.rules().excludedLabels(),
                scope.rules().excludedRelations()));
    }

    @Override
    public long mostCount() {
        return mostObjects;
    }

    @Override
    public long leastCount(Support bound) {
        return bound.isShare() ? Math.max(1, bound.mostOf(BigInteger.valueOf(mostObjects))) : 1;
    }

    @Override
    public long rank(Batch batch, int row) {
        return shares.rank(weakest(batch, row), batch.count(row));
    }

    @Override
    public double support(Batch batch, int row) {
        return (double) batch.count(row) / shares.total(weakest(batch, row));
    }

    @Override
    public Batch.Test within(Support most) {
        long[] byLabel = labels().mapToLong(label -> most.mostOf(BigInteger.valueOf(shares.total(label))))
                .toArray();
        return (batch, row) -> batch.count(row) <= byLabel[weakest(batch, row)];
    }

    private int weakest(Batch batch, int row) {
        return batch.numbers()[firstLabel(batch, row)];
    }
}
