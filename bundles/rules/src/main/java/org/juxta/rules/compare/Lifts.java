package org.juxta.rules.compare;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/** For each member of a panel, how often something occurs and how often it would by chance. */
final class Lifts {
    /** Below this expected count, a member has no value: its objects are too few to tell how they lie. */
    private static final double LEAST_EXPECTED = 2;

    /** It is added to lifts, not to counts, so that "never" has one logarithm however many objects there are. */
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
        Series lifts = rates(this::lift, shuffled);
        return panel.pairings().stream()
                .anyMatch(pairing -> lifts.samples(panel, pairing).areEnough());
    }

    private Series rates(IntToDoubleFunction value, double[] sizes) {
        return Series.ofRates(
                observed.length, member -> shuffled[member] >= LEAST_EXPECTED, value, member -> sizes[member]);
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
        Series lifts = rates(this::lift, shuffled);
        return new Trait(
                family,
                subject,
                pattern,
                labels,
                "times as often as by chance",
                lifts,
                List.of(
                        new Trait.Check(lifts, samples -> samples.differenceOfLogs(SHIFT)),
                        new Trait.Check(
                                rates(member -> observed[member] / scattered[member], scattered), Samples::logOfRatio)),
                parts);
    }

    /** Checks by how much the lifts exceed those that smaller patterns lead one to expect. */
    Trait.Check above(IntToDoubleFunction predicted) {
        return new Trait.Check(rates(member -> lift(member) - known(predicted, member), shuffled), Samples::difference);
    }

    private static double known(IntToDoubleFunction predicted, int member) {
        double prediction = predicted.applyAsDouble(member);
        return Double.isFinite(prediction) ? prediction : 1;
    }

    /** The same, as a factor. */
    Trait.Check beyond(IntToDoubleFunction predicted) {
        double[] sizes = new double[observed.length];
        double[] excess = new double[observed.length];
        for (int member = 0; member < sizes.length; member++) {
            double base = known(predicted, member) + SHIFT;
            sizes[member] = shuffled[member] * base;
            excess[member] = (lift(member) + SHIFT) / base;
        }
        return new Trait.Check(rates(member -> excess[member], sizes), samples -> samples.differenceOfLogs(0));
    }
}
