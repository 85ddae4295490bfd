package org.juxta.patterns;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.pattern.Support;

/** A space whose scenes are in this process, so that it can make tasks of them. */
interface LocalSpace extends Space {
    /**
     * The bags or the arrangements of a scope.
     *
     * @param pairs the items {@code a REL b} that are frequent, if the scope is only a part of the collection
     */
    static LocalSpace of(
            Scope scope, boolean bags, Support least, Totals totals, Optional<List<PairItems.Pair>> pairs, Job job) {
        return bags
                        || (scope.pairs().isUnrelated()
                                && scope.pairs().neighbours().isEmpty())
                ? new BagSpace(scope, least, totals, bags, pairs, job)
                : new ArrangementSpace(scope);
    }

    /** Hands out the work of {@link #mine}. */
    void offer(long leastCount, Gatherer gatherer);

    @Override
    default void mine(long leastCount, Harvest harvest) {
        offer(leastCount, harvest);
    }
}
