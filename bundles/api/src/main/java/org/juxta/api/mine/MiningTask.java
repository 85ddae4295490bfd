package org.juxta.api.mine;

/** What a miner is asked to find. */
public sealed interface MiningTask permits ArrangementTask, BagTask, NeighbourTask, ParticipationTask {
    /** The value of {@link #maxSize} that sets no limit. */
    int ANY_SIZE = Integer.MAX_VALUE;

    /** The most objects or items in a pattern; at least 1. */
    int maxSize();
}
