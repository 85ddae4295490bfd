package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.juxta.rules.chance.Permutations;
import org.juxta.rules.chance.Total;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/** Compares the scenes that have one value of a descriptor with the others of their stratum. Immutable. */
final class Comparison {
    private final Cohort cohort;
    private final Strata strata;
    private final int[] valueAt;
    private final int[] sizes;
    /** By value and stratum. The row of a value that no scene here has is empty. */
    private final int[][] scenesWith;

    /**
     * How the scenes with a pattern fall on one value.
     *
     * @param holders the places of the scenes with the pattern
     * @param count the holders with the value
     * @param covered the holders with any value
     * @param expected the count that chance would give
     * @param z how many standard deviations the count lies above that, were images independent
     */
    record Split(Comparison comparison, int value, BitSet holders, int count, int covered, double expected, double z) {
        /** The test across images, and where they share units the test across those: a rule must pass both. */
        double pValue() {
            double acrossImages = comparison.acrossImages(this);
            return comparison.cohort.design() == Cohort.Design.IMAGES
                    ? acrossImages
                    : Math.max(acrossImages, comparison.acrossUnits(this));
        }

        boolean isPromising(double bound) {
            return Comparison.isPromising(z, bound);
        }

        /** The units of the covered scenes. */
        int witnesses() {
            return Site.unitCount(holders.stream()
                    .mapToObj(comparison.strata.sites()::get)
                    .filter(comparison.cohort::has)
                    .toList());
        }
    }

    Comparison(Cohort cohort, Strata given) {
        this.cohort = cohort;
        strata = cohort.design() == Cohort.Design.WITHIN_UNITS ? given.splitBy(Site::unit) : given;
        valueAt = strata.sites().stream().mapToInt(cohort::value).toArray();
        sizes = new int[strata.count()];
        scenesWith = new int[cohort.valueCount()][0];
        for (int at = 0; at < valueAt.length; at++) {
            int value = valueAt[at];
            if (value != DescriptorColumn.MISSING) {
                if (scenesWith[value].length == 0) {
                    scenesWith[value] = new int[sizes.length];
                }
                sizes[strata.stratum(at)]++;
                scenesWith[value][strata.stratum(at)]++;
            }
        }
    }

    /** Whether a p-value can be below a bound. It is generous, and spares most of the exact tests. */
    static boolean isPromising(double z, double bound) {
        return z > 0 && Erf.erfc(z / Math.sqrt(2)) / 2 <= 2 * bound;
    }

    Cohort cohort() {
        return cohort;
    }

    Strata strata() {
        return strata;
    }

    /** The splits for the tested values that enough holders have, and more than chance would give. */
    List<Split> splits(BitSet holders) {
        return splits(holders, cohort.values());
    }

    private List<Split> splits(BitSet holders, List<Integer> values) {
        int[] counts = new int[scenesWith.length];
        int[] held = held(holders, counts);
        int covered = IntStream.of(held).sum();
        List<Split> splits = new ArrayList<>();
        for (int value : values) {
            double expected = 0;
            double variance = 0;
            for (int stratum = 0; counts[value] >= cohort.leastCount() && stratum < sizes.length; stratum++) {
                if (held[stratum] > 0) {
                    double share = share(value, stratum);
                    expected += held[stratum] * share;
                    variance += share
                            * (1 - share)
                            * held[stratum]
                            * (sizes[stratum] - held[stratum])
                            / Math.max(1, sizes[stratum] - 1);
                }
            }
            if (variance > 0 && counts[value] > expected) {
                double z = (counts[value] - expected) / Math.sqrt(variance);
                splits.add(new Split(this, value, holders, counts[value], covered, expected, z));
            }
        }
        return splits;
    }

    /** The split for one value, on the same terms. */
    Optional<Split> split(BitSet holders, int value) {
        return splits(holders, List.of(value)).stream().findFirst();
    }

    /** The holders in each stratum. Those with each value are added to {@code counts}. */
    private int[] held(BitSet holders, int[] counts) {
        int[] held = new int[sizes.length];
        for (int at = holders.nextSetBit(0); at >= 0; at = holders.nextSetBit(at + 1)) {
            if (valueAt[at] != DescriptorColumn.MISSING) {
                held[strata.stratum(at)]++;
                counts[valueAt[at]]++;
            }
        }
        return held;
    }

    private double share(int value, int stratum) {
        return (double) scenesWith[value][stratum] / sizes[stratum];
    }

    /** Fisher's exact test, summed over strata. */
    double acrossImages(Split split) {
        int[] held = held(split.holders(), new int[scenesWith.length]);
        Total total = new Total();
        for (int stratum = 0; stratum < sizes.length; stratum++) {
            if (held[stratum] > 0) {
                total.addDraws(sizes[stratum], scenesWith[split.value()][stratum], held[stratum]);
            }
        }
        return total.atLeast(split.count());
    }

    /** Scores each unit by its excess of holders over their strata's shares, in standard deviations. */
    private double acrossUnits(Split split) {
        int[] held = held(split.holders(), new int[scenesWith.length]);
        boolean within = cohort.design() == Cohort.Design.WITHIN_UNITS;
        UnitScores scores = new UnitScores(cohort, split.value());
        for (int at = 0; at < valueAt.length; at++) {
            if (valueAt[at] != DescriptorColumn.MISSING) {
                int stratum = strata.stratum(at);
                double usual = (double) held[stratum] / sizes[stratum];
                double weight = within ? (valueAt[at] == split.value() ? 1 : 0) - share(split.value(), stratum) : 1;
                double excess = (split.holders().get(at) ? 1 : 0) - usual;
                scores.add(strata.sites().get(at).unit(), weight * excess, weight * weight * usual * (1 - usual));
            }
        }
        double[] standardised = scores.each((sum, variance) -> sum / Math.sqrt(variance));
        return within ? Permutations.ofSigns(standardised) : Permutations.ofGroup(standardised, scores.group());
    }
}
