package org.juxta.rules.descriptor;

import java.util.BitSet;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.juxta.rules.chance.Permutations;
import org.juxta.rules.inquiry.Site;

/** One number for each scene of a cohort, such as its lesions. Immutable. */
final class Amounts {
    private final Cohort cohort;
    private final double[] amounts;

    Amounts(Cohort cohort, ToDoubleFunction<Site> amount) {
        this.cohort = cohort;
        amounts = cohort.sites().stream().mapToDouble(amount).toArray();
    }

    /** @param counts one for each site of the inquiry */
    Amounts(Cohort cohort, int[] counts) {
        this.cohort = cohort;
        amounts = cohort.places().stream().mapToDouble(place -> counts[place]).toArray();
    }

    /** The mean of the scenes with a value, or of those with another. */
    double mean(int value, boolean with) {
        return IntStream.range(0, amounts.length)
                .filter(at -> (cohort.valueAt(at) == value) == with)
                .mapToDouble(at -> amounts[at])
                .average()
                .orElse(0);
    }

    /** The places of the scenes that reach an amount. */
    BitSet reaching(double least) {
        BitSet places = new BitSet(amounts.length);
        for (int at = 0; at < amounts.length; at++) {
            places.set(at, amounts[at] >= least);
        }
        return places;
    }

    /** The amounts above the lowest that scenes have, rising. Where there are too many, they are evenly thinned. */
    int[] thresholds(int most) {
        BitSet seen = new BitSet();
        DoubleStream.of(amounts).forEach(amount -> seen.set((int) amount));
        int[] all = seen.stream().skip(1).toArray();
        return IntStream.range(0, Math.min(most, all.length))
                .map(at -> all[all.length <= most ? at : (int) ((long) at * all.length / most)])
                .toArray();
    }

    /** The chance of amounts as high with a value: by the ranks of the units' means, or by each unit's own difference. */
    double pValue(int value) {
        return cohort.design() == Cohort.Design.WITHIN_UNITS ? withinUnits(value) : amongUnits(value);
    }

    private double amongUnits(int value) {
        UnitScores scores = new UnitScores(cohort, value);
        for (int at = 0; at < amounts.length; at++) {
            scores.add(cohort.unitAt(at), amounts[at], 1);
        }
        return Permutations.ofGroup(
                new NaturalRanking().rank(scores.each((sum, scenes) -> sum / scenes)), scores.group());
    }

    private double withinUnits(int value) {
        Map<Integer, Double> shares = cohort.sites().stream()
                .collect(Collectors.groupingBy(
                        Site::unit, Collectors.averagingInt(site -> cohort.value(site) == value ? 1 : 0)));
        UnitScores scores = new UnitScores(cohort, value);
        for (int at = 0; at < amounts.length; at++) {
            Site site = cohort.sites().get(at);
            double weight = (cohort.value(site) == value ? 1 : 0) - shares.getOrDefault(site.unit(), 0.0);
            scores.add(site.unit(), weight * Math.log1p(amounts[at]), weight * weight);
        }
        return Permutations.ofSigns(scores.each((sum, squares) -> sum / squares));
    }
}
