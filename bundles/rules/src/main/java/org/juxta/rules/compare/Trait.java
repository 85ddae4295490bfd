package org.juxta.rules.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.juxta.api.compare.Difference;

/**
 * A pattern with a value for each member of a panel, and the ways in which groups must differ for it to be reported.
 *
 * @param subject only one of the traits with the same subject is reported
 * @param measure what the shown values are
 * @param checks each must show the difference, and the highest p-value counts
 * @param guards each must show it too, at a plain level, or else something else explains it; they are made on demand
 */
record Trait(
        Family family,
        Object subject,
        String pattern,
        List<String> labels,
        String measure,
        Series shown,
        List<Check> checks,
        Supplier<List<Check>> guards) {
    /** Traits that share a part of the false discovery rate. */
    enum Family {
        ABUNDANCE,
        PAIRS,
        TRIPLES,
        QUADRUPLES,
        RELATIONS,
        REGIONS;

        Difference.Kind kind() {
            return this == ABUNDANCE ? Difference.Kind.ABUNDANCE : Difference.Kind.ARRANGEMENT;
        }
    }

    record Check(Series series, Function<Samples, Samples.Gap> gap) {}

    /** A pairing of groups that differ. */
    record Finding(Trait trait, Panel.Pairing pairing, Samples.Gap effect, double pValue) {
        /** The part of the effect that its interval vouches for. */
        double assured() {
            return Math.abs(effect.size()) - effect.margin();
        }
    }

    /** One per cent in the direction of the effect. */
    private static final double PLAIN_LEVEL = 0.02;

    /** The p-value for two groups, if they have enough units with a value. It is 1 if the checks disagree. */
    Optional<Finding> test(Panel panel, Panel.Pairing pairing, double fdr) {
        Samples samples = shown.samples(panel, pairing);
        if (!samples.areEnough()) {
            return Optional.empty();
        }
        Samples.Gap effect = samples.logOfRatio();
        double pValue = highest(checks, panel, pairing, effect);
        boolean stands = pValue <= fdr
                && effect.pValue() <= Math.max(fdr, 1 - Samples.Gap.CONFIDENCE)
                && highest(guards.get(), panel, pairing, effect) <= PLAIN_LEVEL;
        return Optional.of(new Finding(this, pairing, effect, stands ? pValue : 1));
    }

    private static double highest(List<Check> checks, Panel panel, Panel.Pairing pairing, Samples.Gap effect) {
        double highest = 0;
        for (Check check : checks) {
            Samples samples = check.series.samples(panel, pairing);
            if (!samples.areEnough()) {
                return 1;
            }
            Samples.Gap gap = check.gap.apply(samples);
            highest = Math.max(highest, gap.size() * effect.size() > 0 ? gap.pValue() : 1);
        }
        return highest;
    }
}
