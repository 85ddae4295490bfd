package org.juxta.rules.descriptor;

import java.util.BitSet;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Sums what the scenes of each unit contribute to a test across units. Not thread-safe. */
final class UnitScores {
    private final Cohort cohort;
    private final int value;
    private final double[] sums;
    private final double[] weights;
    private final BitSet group = new BitSet();
    private int count;
    private int lastUnit = -1;

    UnitScores(Cohort cohort, int value) {
        this.cohort = cohort;
        this.value = value;
        sums = new double[cohort.unitCount()];
        weights = new double[sums.length];
    }

    /** Adds a scene. Those of a unit come one after the other. A unit without any weight takes no part. */
    void add(int unit, double amount, double weight) {
        if (weight == 0 || (cohort.design() == Cohort.Design.UNITS && cohort.valueOfUnit(unit) == Cohort.MIXED)) {
            return;
        }
        if (unit != lastUnit) {
            lastUnit = unit;
            group.set(count++, cohort.valueOfUnit(unit) == value);
        }
        sums[count - 1] += amount;
        weights[count - 1] += weight;
    }

    /** The score of each unit that takes part, from the sums of its amounts and of its weights. */
    double[] each(DoubleBinaryOperator score) {
        return IntStream.range(0, count)
                .mapToDouble(unit -> score.applyAsDouble(sums[unit], weights[unit]))
                .toArray();
    }

    /** The places among the scores of the units that have the value throughout. */
    BitSet group() {
        return group;
    }
}
