package org.juxta.api.mine;

import java.util.List;

/**
 * Asks for the frequent multisets of items. A bag is frequent if it and all its sub-bags reach the {@link #minCount} of
 * their sizes.
 *
 * @param byOccurrences whether a bag counts as often as it fits into each scene without overlap, not once per unit
 * @param minCounts the least count, at least 1, for sizes 1, 2 …; the last serves all larger sizes. There is just one
 *     unless occurrences are counted.
 */
public record BagTask(
        Transactions transactions, Sample sample, boolean byOccurrences, List<Long> minCounts, int maxSize)
        implements MiningTask {
    public BagTask {
        minCounts = List.copyOf(minCounts);
    }

    /** Counts images. */
    public BagTask(Transactions transactions, long minCount, int maxSize) {
        this(transactions, Sample.byImage(transactions.size()), false, List.of(minCount), maxSize);
    }

    public long minCount(int size) {
        return minCounts.get(Math.min(size, minCounts.size()) - 1);
    }
}
