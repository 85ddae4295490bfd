package org.juxta.rules;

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

        private void addStep(int unit, int reached, int reaching, int redraws, boolean evidence) {
            observed += reached;
            expected += redraws == 0 ? reached : (double) reaching / redraws;
            // The scene itself is one more draw, so that what was seen is never impossible.
            tally.add(unit, evidence ? (double) (reaching + reached) / (redraws + 1) : reached);
        }
    }

    Outcome() {
        this(new Count(), new Count());
    }

    /**
     * Adds a scene.
     *
     * @param seen how many of its anchors satisfy the conclusion
     * @param times for each number of anchors, from the index {@code from} on, how many redraws gave it
     */
    void add(int unit, int seen, int[] times, int from, int redraws, boolean evidence) {
        int reaching = redraws - times[from];
        images.addStep(unit, Math.min(1, seen), reaching, redraws, evidence);
        for (int step = 1; reaching > 0 || step <= seen; reaching -= times[from + step++]) {
            anchors.addStep(unit, step <= seen ? 1 : 0, reaching, redraws, evidence);
        }
    }
}
