package org.juxta.api.mine;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Takes a miner's patterns as they are found. They come in numbered parts, which are passed on in the order of their
 * numbers, so that the output is the same on any number of threads. Thread-safe.
 */
@ProviderType
public interface PatternSink {
    /**
     * Opens a part. Parts are numbered from 0 without gaps, and each is closed, after a failure too. A part may block
     * until the earlier ones are closed, so start them in rising order, as {@code Job.parallel} does.
     */
    Part open(int number);

    /** Whether only the number of patterns matters, so that {@link Part#tally} may stand in for them. */
    boolean countsOnly();

    /** Whether bags that a larger frequent bag equals in count are of no use, so that the miner may leave them out. */
    boolean closedOnly();

    /** Whether bags within a larger frequent bag are of no use either. A miner that leaves some out promises nothing. */
    boolean maximalOnly();

    /**
     * Promises, before the first part, that exactly the closed bags will come, so that the sink need not hold them all
     * to find out. A bag of the task's largest size is closed.
     */
    void promiseClosed();

    /** A run of patterns from one thread. The arrays are read during the call only. */
    @ProviderType
    interface Part extends AutoCloseable {
        /**
         * An arrangement, with its objects in any order.
         *
         * @param relations the model's codes, column by column: (0,1), (0,2), (1,2), (0,3) … so that the code of
         *     "i is … j", for i below j, is at {@code j * (j - 1) / 2 + i}, and a pattern grows by appending
         */
        void arrangement(int[] labels, int[] relations, int size, long count);

        /** A bag, with its items in any order, each as often as the bag has it. */
        void bag(int[] items, int size, long count);

        /** Stands in for so many patterns, the largest of them of this size, where {@link #countsOnly} holds. */
        void tally(long patterns, int largestSize);

        @Override
        void close();
    }
}
