package org.juxta.rules.placement;

import org.juxta.rules.chance.Tally;

/**
 * How often one conclusion held in a setting, as observed and as redrawn.
 *
 * @param anchors those that satisfy the conclusion
 * @param images those in which any anchor does
 */
record Outcome(Count anchors, Count images) {
    /** The figures for one thing that is counted. Not thread-safe. */
    static final class Count {
        private final Tally tally = new Tally();
        private long observed;
        private double expected;

        long observed() {
            return observed;
        }

        double expected() {
            return expected;
        }

        double chanceOfAsMany() {
            return tally.atLeast(observed);
        }

        double chanceOfAsFew() {
            return tally.atMost(observed);
        }

        /** Adds what a scene without redraws has: as much as expected, and no evidence. */
        void addFixed(int count) {
            observed += count;
            expected += count;
            tally.addUnits(count, 1);
        }

        /**
         * Adds one of a scene's {@linkplain Tally steps}.
         *
         * @param reached 1 if the scene reached it, else 0
         * @param share what it adds to the expected count
         */
        void addStep(int unit, int reached, double share, double chance) {
            observed += reached;
            expected += share;
            tally.add(unit, chance);
        }
    }

    Outcome() {
        this(new Count(), new Count());
    }
}
