package org.juxta.rules.compare;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** For each member of a panel, how often something occurs and how often it would by chance. */
final class Lifts {
    /** A member that the usual lift gives a lower count has no value: its objects are too few to tell how they lie. */
    private static final double LEAST_EXPECTED = 1;

    /**
     * This part of the usual lift is added to lifts, not to counts, so that "never" has one logarithm however many
     * objects there are.
     */
    private static final double SHIFT = 0.25;

    private final double[] observed;
    private final double[] shuffled;
    private final double[] scattered;

    Lifts(int members) {
        observed = new double[members];
        shuffled = new double[members];
        scattered = new double[members];
    }

    /**
     * @param afterShuffling the mean count with labels shuffled
     * @param yardstick in proportion to the count that the pattern's own objects give, whatever other objects there are
     */
    void add(int member, double count, double afterShuffling, double yardstick) {
        observed[member] += count;
        shuffled[member] += afterShuffling;
        scattered[member] += yardstick;
    }

    void add(Lifts other) {
        for (int member = 0; member < observed.length; member++) {
            add(member, other.observed[member], other.shuffled[member], other.scattered[member]);
        }
    }

    /** NaN where nothing is expected. */
    double lift(int member) {
        return observed[member] / shuffled[member];
    }

    boolean isTestable(Panel panel) {
        Series lifts = lifts();
        return panel.pairings().stream()
                .anyMatch(pairing -> lifts.samples(panel, pairing).areEnough());
    }

    /**
     * The lift of all members together, or 1 if that is more. It is blind to groups, and lets in a tight motif that
     * shuffling would hardly ever give.
     */
    private double usualLift() {
        double pooled =
                DoubleStream.of(observed).sum() / DoubleStream.of(shuffled).sum();
        return pooled > 1 ? pooled : 1;
    }

    private Series lifts() {
        return rates(this::lift, member -> shuffled[member]);
    }

    private Series rates(IntToDoubleFunction value, IntToDoubleFunction size) {
        double least = LEAST_EXPECTED / usualLift();
        return Series.ofRates(observed.length, member -> shuffled[member] >= least, value, size);
    }

    /**
     * The loss of a third label's objects changes what shuffling gives, and tissue that fills less of its image changes
     * what the yardstick gives. A difference in placement shows against both.
     */
    Trait trait(
            Trait.Family family,
            Object subject,
            String pattern,
            List<String> labels,
            Supplier<List<Trait.Check>> parts) {
        Series lifts = lifts();
        return new Trait(
                family,
                subject,
                pattern,
                labels,
                "times as often as by chance",
                lifts,
                List.of(
                        new Trait.Check(lifts, samples -> samples.differenceOfLogs(SHIFT * usualLift())),
                        new Trait.Check(
                                rates(member -> observed[member] / scattered[member], member -> scattered[member]),
                                Samples::differenceOfRoots)),
                parts);
    }

    /**
     * Checks by how much the counts exceed those that the lifts of smaller patterns lead one to expect. Roots of counts
     * spread alike at any size, so members with few objects do not drown those with many.
     */
    Trait.Check beyond(IntToDoubleFunction predicted) {
        IntToDoubleFunction excess = member -> {
            double lift = predicted.applyAsDouble(member);
            return root(observed[member]) - root(shuffled[member] * (Double.isFinite(lift) ? Math.max(0, lift) : 1));
        };
        return new Trait.Check(rates(excess, member -> Double.POSITIVE_INFINITY), Samples::difference);
    }

    /** Anscombe's transform. */
    private static double root(double count) {
        return Math.sqrt(count + 0.375);
    }
}
