package org.juxta.rules.neighbour;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.scene.Scene;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.scenes.Regions;

/**
 * One scene under a radius. Its labels are numbered anew as <em>kinds</em>, from 0 and in their order. Its objects fall
 * into <em>strata</em>, within which labels are shuffled: one for each set of regions that holds any, or a single one.
 * Immutable.
 */
public final class Plot {
    /** The kind and the stratum of a region, and the kind of a label that the scene lacks. */
    static final int NONE = -1;

    private static final int MOST_KINDS = 1000;

    private final Site site;
    private final Neighbours near;
    private final int[] labels;
    private final int[] kinds;
    private final int[] strata;
    /** For each stratum, its objects of each kind. */
    private final int[][] counts;

    private final int[] sizes;

    Plot(Site site, NeighbourScenes scenes, BitSet regionLabels, boolean stratified) {
        this.site = site;
        Scene scene = site.scene();
        near = scenes.neighbours(scene);
        labels = IntStream.range(0, site.groupCount())
                .map(site::labelAt)
                .filter(label -> !regionLabels.get(label))
                .toArray();
        if (labels.length > MOST_KINDS) {
            throw new InputException("image '" + scene.id() + "' has " + labels.length
                    + " labels, and neighbourhoods are sought among at most " + MOST_KINDS + "; is the label an id?");
        }
        kinds = new int[scene.size()];
        Arrays.setAll(kinds, object -> kindOf(scene.label(object)));
        strata = new int[kinds.length];
        Arrays.setAll(strata, object -> Math.min(0, kinds[object]));
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        if (stratified) {
            Regions regions = new Regions(scene, regionLabels);
            for (int object : byPlace()) {
                strata[object] = numbers.computeIfAbsent(
                        regions.around(scene.centreX(object), scene.centreY(object)), around -> numbers.size());
            }
        }
        sizes = new int[Math.max(1, numbers.size())];
        counts = new int[sizes.length][labels.length];
        for (int object = 0; object < kinds.length; object++) {
            if (kinds[object] != NONE) {
                sizes[strata[object]]++;
                counts[strata[object]][kinds[object]]++;
            }
        }
    }

    /** The objects other than regions, in an order that the rows of the input do not decide. */
    int[] byPlace() {
        double[] x =
                IntStream.range(0, kinds.length).mapToDouble(scene()::centreX).toArray();
        double[] y =
                IntStream.range(0, kinds.length).mapToDouble(scene()::centreY).toArray();
        return IntStream.range(0, kinds.length)
                .filter(object -> kinds[object] != NONE)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(object -> x[object])
                        .thenComparingDouble(object -> y[object])
                        .thenComparingInt(object -> kinds[object]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    public Site site() {
        return site;
    }

    Scene scene() {
        return site.scene();
    }

    Neighbours near() {
        return near;
    }

    public int kindCount() {
        return labels.length;
    }

    public int label(int kind) {
        return labels[kind];
    }

    int kindOf(int label) {
        return Math.max(NONE, Arrays.binarySearch(labels, label));
    }

    /** The kinds of some labels, if the scene has an object for each of them. */
    public Optional<int[]> kindsOf(List<Integer> wanted) {
        int[] found = new int[wanted.size()];
        for (int at = 0; at < found.length; at++) {
            found[at] = kindOf(wanted.get(at));
            if (found[at] == NONE || site.count(wanted.get(at)) < Collections.frequency(wanted, wanted.get(at))) {
                return Optional.empty();
            }
        }
        return Optional.of(found);
    }

    int kind(int object) {
        return kinds[object];
    }

    /** The kind of each object, in a new array. */
    int[] kinds() {
        return kinds.clone();
    }

    int stratum(int object) {
        return strata[object];
    }

    int stratumCount() {
        return sizes.length;
    }

    int size(int stratum) {
        return sizes[stratum];
    }

    int count(int stratum, int kind) {
        return counts[stratum][kind];
    }

    /** The chance that shuffling gives some different objects of a stratum these kinds, in this order. */
    double chance(int stratum, int... wanted) {
        double chance = 1;
        for (int at = 0; at < wanted.length; at++) {
            int left = counts[stratum][wanted[at]];
            for (int before = 0; before < at; before++) {
                left -= wanted[before] == wanted[at] ? 1 : 0;
            }
            if (left <= 0) {
                return 0;
            }
            chance *= (double) left / (sizes[stratum] - at);
        }
        return chance;
    }
}
