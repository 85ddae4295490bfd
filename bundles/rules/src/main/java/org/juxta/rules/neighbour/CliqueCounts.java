package org.juxta.rules.neighbour;

import java.util.DoubleSummaryStatistics;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.relation.Radius;
import org.juxta.toolkit.near.Cliques;

/** How many groups of mutual neighbours one plot has, by their kinds. A group lies within one stratum. */
public final class CliqueCounts {
    private static final long MOST_COUNTS = 5_000_000;

    private final Plot plot;
    private final Multisets sets;
    private final int[] counts;
    /** For each stratum and size, the groups of any kinds. */
    private final long[][] totals;
    /** The part of the plot's extent that a square with the radius for its side takes. */
    private final double patch;

    public CliqueCounts(Plot plot, int mostSize, Radius radius, Job job) {
        this.plot = plot;
        if (Multisets.count(plot.kindCount(), mostSize) > MOST_COUNTS) {
            throw new InputException("image '" + plot.scene().id()
                    + "' has too many labels to compare neighbourhoods of " + mostSize + "; lower --max-size");
        }
        sets = new Multisets(plot.kindCount(), mostSize);
        counts = new int[sets.count()];
        totals = new long[plot.stratumCount()][mostSize + 1];
        Cliques cliques = new Cliques(mostSize, job);
        int[] kinds = new int[mostSize];
        Cliques.Visitor counter = size -> {
            int object = cliques.object(size - 1);
            int stratum = plot.stratum(object);
            if (stratum == Plot.NONE || stratum != plot.stratum(cliques.object(0))) {
                return false;
            }
            kinds[size - 1] = plot.kind(object);
            int number = sets.number(kinds, size);
            counts[number] = Math.incrementExact(counts[number]);
            totals[stratum][size]++;
            return true;
        };
        for (int place = 0; place < plot.near().size(); place++) {
            cliques.from(plot.near(), plot.near().swept(place), counter);
        }
        patch = part(radius, plot.scene()::centreX) * part(radius, plot.scene()::centreY);
    }

    private double part(Radius radius, IntToDoubleFunction coordinate) {
        DoubleSummaryStatistics places = IntStream.range(0, plot.scene().size())
                .filter(object -> plot.kind(object) != Plot.NONE)
                .mapToDouble(coordinate)
                .summaryStatistics();
        return radius.length() == 0 ? 1 : radius.length() / (radius.length() + places.getMax() - places.getMin());
    }

    public Plot plot() {
        return plot;
    }

    public int observed(int[] kinds) {
        return counts[sets.number(kinds, kinds.length)];
    }

    /** The mean over all shuffles of the labels, for kinds in rising order. */
    public double shuffled(int[] kinds) {
        double sum = 0;
        for (int stratum = 0; stratum < totals.length; stratum++) {
            sum += totals[stratum][kinds.length] * plot.chance(stratum, kinds);
        }
        return sum * CombinatoricsUtils.factorial(kinds.length) / symmetries(kinds);
    }

    /** About the mean, were just these kinds scattered over the plot's extent. No other kind has a say in it. */
    public double scattered(int[] kinds) {
        double ways = 1;
        for (int at = 0; at < kinds.length; at++) {
            ways *= plot.site().count(plot.label(kinds[at])) - repeats(kinds, at);
        }
        return ways / symmetries(kinds) * Math.pow(Math.PI * patch, kinds.length - 1);
    }

    private static int symmetries(int[] kinds) {
        int product = 1;
        for (int at = 1; at < kinds.length; at++) {
            product *= repeats(kinds, at) + 1;
        }
        return product;
    }

    private static int repeats(int[] kinds, int at) {
        return at > 0 && kinds[at - 1] == kinds[at] ? repeats(kinds, at - 1) + 1 : 0;
    }
}
