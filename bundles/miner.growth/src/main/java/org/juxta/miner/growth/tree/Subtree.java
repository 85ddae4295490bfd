package org.juxta.miner.growth.tree;

import java.util.List;
import org.juxta.api.mine.PatternSink;

/**
 * A piece of a search, which one thread either mines or splits.
 *
 * @param <W> the scratch state of a thread
 */
@FunctionalInterface
public interface Subtree<W> {
    void mine(W worker, PatternSink.Part out);

    /** A rough number of steps that mining takes. It steers splitting and progress only. */
    default double work() {
        return 0;
    }

    /** Whether {@link #split} would give smaller pieces. */
    default boolean canSplit() {
        return false;
    }

    /** Pieces that, mined in turn, give what {@link #mine} would, in the same order. They share nothing with the worker. */
    default List<Subtree<W>> split(W worker) {
        return List.of(this);
    }
}
