package org.juxta.rules.neighbour;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.relation.Neighbours;

/**
 * What the {@link Contacts} of a plot are on average over all shuffles of its labels. Nothing is drawn: the mean and the
 * variance of a join count follow from how many pairs of links share one object, or two.
 */
final class ShuffledContacts {
    /** The links within one stratum, and their ordered pairs by what they share. */
    private static final class Overlaps {
        double links;
        double reversed;
        double sameStart;
        double sameEnd;
        /** Those where the second starts at the first's end, reversed ones included. */
        double chained;
    }

    private final Plot plot;
    private final List<Overlaps> overlaps;
    /** For each stratum and kind, the objects that would have a link to that kind, were they of another. */
    private final double[][] reaching;
    /** The same, were they of that kind themselves. */
    private final double[][] reachingOwn;

    /**
     * Takes the moments of some of a plot's links.
     *
     * @param counted the links that count
     * @param converse the links whose reverse counts
     */
    ShuffledContacts(Plot plot, IntPredicate counted, IntPredicate converse) {
        this.plot = plot;
        overlaps = Stream.generate(Overlaps::new).limit(plot.stratumCount()).toList();
        reaching = new double[plot.stratumCount()][plot.kindCount()];
        reachingOwn = new double[plot.stratumCount()][plot.kindCount()];
        // Objects alike in their own stratum and in those that they link to share all chances.
        Map<int[], int[]> surroundings = new TreeMap<>(Arrays::compare);
        int[] linked = new int[plot.stratumCount()];
        for (int object = 0; object < plot.near().size(); object++) {
            if (plot.kind(object) != Plot.NONE) {
                surroundings.computeIfAbsent(visit(object, counted, converse, linked), first -> new int[1])[0]++;
            }
        }
        surroundings.forEach((surrounding, objects) -> addReach(surrounding, objects[0]));
    }

    /** Returns the object's stratum, and then each stratum that it links to with the number of those links. */
    private int[] visit(int object, IntPredicate counted, IntPredicate converse, int[] linked) {
        Neighbours near = plot.near();
        int own = plot.stratum(object);
        Overlaps sums = overlaps.get(own);
        double in = 0;
        boolean border = false;
        for (int link = near.start(object); link < near.end(object); link++) {
            int stratum = plot.stratum(near.target(link));
            boolean leaves = stratum != Plot.NONE && counted.test(link);
            if (leaves) {
                linked[stratum]++;
                border |= stratum != own;
            }
            if (stratum == own && converse.test(link)) {
                in++;
                sums.reversed += leaves ? 1 : 0;
            }
        }
        double out = linked[own];
        sums.links += out;
        sums.sameStart += out * (out - 1);
        sums.sameEnd += in * (in - 1);
        sums.chained += in * out;
        int[] surrounding = border ? atBorder(object, linked) : new int[] {own, own, linked[own]};
        for (int at = 1; at < surrounding.length; at += 2) {
            linked[surrounding[at]] = 0;
        }
        return surrounding;
    }

    private int[] atBorder(int object, int[] linked) {
        Neighbours near = plot.near();
        IntStream reached = IntStream.range(near.start(object), near.end(object))
                .map(link -> plot.stratum(near.target(link)))
                .filter(stratum -> stratum != Plot.NONE)
                .sorted()
                .distinct();
        return IntStream.concat(
                        IntStream.of(plot.stratum(object)),
                        reached.flatMap(stratum -> IntStream.of(stratum, linked[stratum])))
                .toArray();
    }

    private void addReach(int[] surrounding, int objects) {
        int own = surrounding[0];
        for (int kind = 0; kind < plot.kindCount(); kind++) {
            double missed = 1;
            double missedOwn = 1;
            for (int at = 1; at < surrounding.length; at += 2) {
                int self = surrounding[at] == own ? 1 : 0;
                int others = plot.size(surrounding[at]) - self;
                int marked = plot.count(surrounding[at], kind);
                missed *= chanceOfNone(others, marked, surrounding[at + 1]);
                missedOwn *= chanceOfNone(others, Math.max(0, marked - self), surrounding[at + 1]);
            }
            reaching[own][kind] += objects * (1 - missed);
            reachingOwn[own][kind] += objects * (1 - missedOwn);
        }
    }

    private static double chanceOfNone(int population, int marked, int drawn) {
        double chance = 1;
        for (int draw = 0; draw < drawn && chance > 0; draw++) {
            chance *= Math.max(0, population - marked - draw) / (double) (population - draw);
        }
        return chance;
    }

    double anchors(int from, int to) {
        double sum = 0;
        for (int stratum = 0; stratum < reaching.length; stratum++) {
            sum += plot.chance(stratum, from) * (from == to ? reachingOwn : reaching)[stratum][to];
        }
        return sum;
    }

    double links(int from, int to) {
        double sum = 0;
        for (int stratum = 0; stratum < reaching.length; stratum++) {
            sum += overlaps.get(stratum).links * plot.chance(stratum, from, to);
        }
        return sum;
    }

    double varianceOfLinks(int from, int to) {
        double sum = 0;
        for (int stratum = 0; stratum < reaching.length; stratum++) {
            Overlaps pairs = overlaps.get(stratum);
            double mean = pairs.links * plot.chance(stratum, from, to);
            double chains = 2 * (pairs.chained - pairs.reversed);
            double disjoint =
                    pairs.links * (pairs.links - 1) - pairs.reversed - pairs.sameStart - pairs.sameEnd - chains;
            double square = mean
                    + pairs.sameStart * plot.chance(stratum, from, to, to)
                    + pairs.sameEnd * plot.chance(stratum, from, from, to)
                    + disjoint * plot.chance(stratum, from, from, to, to);
            if (from == to) {
                square += pairs.reversed * plot.chance(stratum, from, from)
                        + chains * plot.chance(stratum, from, from, from);
            }
            sum += Math.max(0, square - mean * mean);
        }
        return sum;
    }
}
