package org.juxta.miner.growth.arrangement;

/** Roughly how many ways there are to add objects to an occurrence, by the length of its row. Immutable. */
final class WorkEstimates {
    /** Few larger sets of objects are frequent. */
    private static final int MOST_ADDED = 4;

    private final double[][] ways;

    WorkEstimates(int longestRow) {
        ways = new double[MOST_ADDED + 1][longestRow + 1];
        for (int added = 1; added <= MOST_ADDED; added++) {
            for (int length = 1; length <= longestRow; length++) {
                ways[added][length] = ways[added][length - 1] + ways[added - 1][length - 1] + 1;
            }
        }
    }

    double[] byLength(int moreObjects) {
        return ways[Math.min(moreObjects, MOST_ADDED)];
    }
}
