package org.juxta.miner.levelwise;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;

/** The steps of a level-wise search that depend on the kind of pattern. {@link Levels} calls them in this order. */
interface Search {
    /** How many patterns the join made, and how many different ones are left to count after pruning. */
    record Proposal(long joined, int candidates) {}

    /** Makes the candidates of a size from the frequent patterns of the size before. They are numbered from 0. */
    Proposal propose(int size);

    /** One thread's means of counting the candidates. It is given the numbers of {@link Batches}. */
    IntConsumer scanner(int size, Tally tally);

    /** Gives the proposed candidates that pass a test, as a {@link org.juxta.api.mine.LevelCounter} spells them. */
    void spell(int size, IntPredicate wanted, ObjIntConsumer<int[]> candidates);

    /** The least count of a frequent pattern of a size. */
    long minCount(int size);

    /** Drops the candidates that are too rare, and tells how many are left. */
    int keepFrequent(int size, long[] counts);
}
