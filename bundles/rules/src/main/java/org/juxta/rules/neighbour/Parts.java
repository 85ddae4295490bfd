package org.juxta.rules.neighbour;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.juxta.rules.chance.Moments;

/**
 * Asks whether the parts of a motif explain it. They do unless, whichever member is the anchor,
 *
 * <ul>
 *   <li>its companions come together around it more than they do around bystanders, which labels that attract each other
 *       only in pairs do not; and
 *   <li>two different companions are commoner than the geometric mean of two of either. Labels that are mixed at random
 *       within niches of any shape cannot pass that mean, by the inequality of Cauchy and Schwarz.
 * </ul>
 *
 * A motif that is avoided must clearly fall short in the first.
 *
 * @param scenesPerUnit by how much counts may overstate the evidence
 */
record Parts(Surroundings around, double scenesPerUnit) {
    /** In millions of objects anything is significant, and neither yardstick is exact. */
    private static final double ODDS_MARGIN = Math.log(1.25);

    /** Where objects take up room, any two companions leave less of it for a third. */
    private static final double AVOIDANCE_MARGIN = Math.log(2);

    private static final double NICHE_MARGIN = Math.log(1.1);

    /** The logarithm of a ratio, with its variance. */
    private record Ratio(double log, double variance) {}

    /** The highest p-value of all the ways in which the parts could explain a motif of two labels or more. */
    double chance(List<Integer> motif, boolean avoided, double tooHigh) {
        double z = Double.POSITIVE_INFINITY;
        for (int anchor : Set.copyOf(motif)) {
            List<Integer> companions = Multisets.without(motif, anchor);
            Set<Integer> labels = Set.copyOf(companions);
            for (int label : labels.size() > 1 ? labels : Set.<Integer>of()) {
                z = Math.min(z, beyondBystanders(motif, anchor, label, avoided ? -1 : 1));
                for (int other : labels) {
                    z = avoided || other <= label ? z : Math.min(z, beyondNiches(anchor, companions, label, other));
                }
                if (Moments.normalTail(z) > tooHigh) {
                    return 1;
                }
            }
        }
        return Moments.normalTail(z);
    }

    private double beyondBystanders(List<Integer> motif, int anchor, int label, int sign) {
        List<Integer> companions = Multisets.without(motif, anchor);
        Ratio own = odds(set -> around.holders(anchor, set), companions, label);
        Ratio usual = odds(set -> around.bystanders(motif, set), companions, label);
        // Bystanders that hardly meet the companions tell nothing of them.
        if (usual.variance > 1 || sign * usual.log < 0) {
            usual = new Ratio(0, 0);
        }
        return (sign * (own.log - usual.log) - (sign > 0 ? ODDS_MARGIN : AVOIDANCE_MARGIN))
                / Math.sqrt(scenesPerUnit * (own.variance + usual.variance));
    }

    /** The odds ratio between having the companions of one label and having the others, with Woolf's variance. */
    private static Ratio odds(ToLongFunction<List<Integer>> holders, List<Integer> companions, int label) {
        Map<Boolean, List<Integer>> sides =
                companions.stream().collect(Collectors.partitioningBy(member -> member == label));
        long all = holders.applyAsLong(companions);
        long these = holders.applyAsLong(sides.getOrDefault(true, List.of())) - all;
        long those = holders.applyAsLong(sides.getOrDefault(false, List.of())) - all;
        long none = holders.applyAsLong(List.of()) - all - these - those;
        return new Ratio(
                Math.log((all + 0.5) * (none + 0.5) / ((these + 0.5) * (those + 0.5))),
                LongStream.of(all, these, those, none)
                        .mapToDouble(count -> 1 / (count + 0.5))
                        .sum());
    }

    private double beyondNiches(int anchor, List<Integer> companions, int first, int second) {
        Ratio mixed = ways(anchor, companions);
        Ratio firsts = ways(anchor, Multisets.with(Multisets.without(companions, second), first));
        Ratio seconds = ways(anchor, Multisets.with(Multisets.without(companions, first), second));
        return (mixed.log - (firsts.log + seconds.log) / 2 - NICHE_MARGIN)
                / Math.sqrt(scenesPerUnit * (mixed.variance + (firsts.variance + seconds.variance) / 4));
    }

    private Ratio ways(int anchor, List<Integer> companions) {
        return new Ratio(
                Math.log(around.ways(anchor, companions) + 1.0), 1 / (around.holders(anchor, companions) + 1.0));
    }
}
