package org.juxta.miner.levelwise;

/** One thread's counts of numbered candidates. */
final class Tally {
    private final long[] counts;
    // One more than the unit that was counted last, so that 0 stands for none.
    private final int[] stamps;

    Tally(int candidates) {
        counts = new long[candidates];
        stamps = new int[candidates];
    }

    /** Counts a unit once, however often it is seen in a row. */
    void see(int candidate, int unit) {
        if (stamps[candidate] != unit + 1) {
            stamps[candidate] = unit + 1;
            counts[candidate]++;
        }
    }

    void add(int candidate, int occurrences) {
        counts[candidate] += occurrences;
    }

    /** Adds the counts from other units. */
    Tally absorb(Tally other) {
        for (int candidate = 0; candidate < counts.length; candidate++) {
            counts[candidate] += other.counts[candidate];
        }
        return this;
    }

    long[] counts() {
        return counts;
    }
}
