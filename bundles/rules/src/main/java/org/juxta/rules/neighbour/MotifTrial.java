package org.juxta.rules.neighbour;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.relation.Neighbours;
import org.juxta.rules.chance.Moments;

/** Counts the anchors of some motifs in one plot, as it is and with its labels shuffled. */
final class MotifTrial {
    /** The anchors of one motif over all scenes that have its labels. */
    static final class Sums {
        /** Those in a whole motif. */
        final Moments whole = new Moments();
        /** Those in all of it but its last object. */
        final Moments begun = new Moments();
        /** Those in such a beginning that no object completes. */
        final Moments unfinished = new Moments();

        long anchors;
    }

    private static final int WHOLE = 0;
    private static final int BEGUN = 1;
    private static final int UNFINISHED = 2;
    private static final int OUTCOMES = 3;

    private final Plot plot;
    private final Neighbours near;
    private final int shuffles;
    private final int[] kinds;
    private final int[] members = new int[Crowd.MOST_SIZE];
    /** The kinds of each motif; none if the plot lacks one. */
    private final int[][] motifs;
    /** For each kind, the motifs that it is the anchor of. */
    private final int[][] anchored;

    private final int[] seen;
    private final double[] sums;
    private final double[] squares;

    MotifTrial(Plot plot, List<List<Integer>> labels, int shuffles, long seed, Job job) {
        this.plot = plot;
        this.shuffles = shuffles;
        near = plot.near();
        kinds = plot.kinds();
        motifs = labels.stream()
                .map(motif -> plot.kindsOf(motif).orElse(new int[0]))
                .toArray(int[][]::new);
        anchored = new int[plot.kindCount()][];
        Arrays.setAll(
                anchored,
                kind -> IntStream.range(0, motifs.length)
                        .filter(motif -> motifs[motif].length > 0 && motifs[motif][0] == kind)
                        .toArray());
        seen = count(job);
        sums = new double[seen.length];
        squares = new double[seen.length];
        SplittableRandom random = new SplittableRandom(
                new SplittableRandom(seed).nextLong() + plot.scene().id().hashCode());
        List<int[]> strata = IntStream.of(plot.byPlace())
                .boxed()
                .collect(Collectors.groupingBy(plot::stratum, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(objects -> objects.stream().mapToInt(Integer::intValue).toArray())
                .toList();
        for (int shuffle = 0; shuffle < shuffles; shuffle++) {
            strata.forEach(objects -> shuffle(objects, random));
            int[] counts = count(job);
            for (int at = 0; at < counts.length; at++) {
                sums[at] += counts[at];
                squares[at] += (double) counts[at] * counts[at];
            }
        }
    }

    private void shuffle(int[] objects, SplittableRandom random) {
        for (int at = objects.length - 1; at > 0; at--) {
            int other = objects[random.nextInt(at + 1)];
            int kind = kinds[other];
            kinds[other] = kinds[objects[at]];
            kinds[objects[at]] = kind;
        }
    }

    private int[] count(Job job) {
        job.check();
        int[] counts = new int[OUTCOMES * motifs.length];
        for (int place = 0; place < kinds.length; place++) {
            members[0] = near.swept(place);
            if (kinds[members[0]] != Plot.NONE) {
                for (int motif : anchored[kinds[members[0]]]) {
                    int outcomes = search(motifs[motif], 1);
                    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
                        counts[OUTCOMES * motif + outcome] += outcomes >> outcome & 1;
                    }
                }
            }
        }
        return counts;
    }

    /** A bit for each outcome that the members so far lead to. */
    private int search(int[] motif, int position) {
        boolean last = position == motif.length - 1;
        int outcomes = 0;
        for (int link = near.start(members[0]); link < near.end(members[0]); link++) {
            members[position] = near.target(link);
            if (kinds[members[position]] == motif[position] && isNearTheOthers(position)) {
                if (last) {
                    return 1 << BEGUN | 1 << WHOLE;
                }
                outcomes |= search(motif, position + 1);
            }
        }
        return last ? 1 << BEGUN | 1 << UNFINISHED : outcomes;
    }

    private boolean isNearTheOthers(int position) {
        for (int other = 1; other < position; other++) {
            if (near.link(members[other], members[position]) < 0) {
                return false;
            }
        }
        return true;
    }

    void addTo(List<Sums> all) {
        for (int motif = 0; motif < motifs.length; motif++) {
            if (motifs[motif].length > 0) {
                Sums total = all.get(motif);
                total.anchors += plot.site().count(plot.label(motifs[motif][0]));
                add(OUTCOMES * motif + WHOLE, total.whole);
                add(OUTCOMES * motif + BEGUN, total.begun);
                add(OUTCOMES * motif + UNFINISHED, total.unfinished);
            }
        }
    }

    private void add(int at, Moments moments) {
        // What a scene has is possible, though no shuffle gave it. And few shuffles can understate a variance.
        double mean = (sums[at] == 0 ? Math.min(0.5, seen[at]) : sums[at]) / shuffles;
        double variance = (squares[at] - sums[at] * sums[at] / shuffles) / (shuffles - 1);
        moments.add(plot.site().unit(), seen[at], mean, Math.max(mean, variance));
    }
}
