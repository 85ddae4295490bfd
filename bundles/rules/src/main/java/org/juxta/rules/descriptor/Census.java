package org.juxta.rules.descriptor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Group;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;

/** How many objects of each label each scene has. A scene goes by its place among the inquiry's sites. Immutable. */
final class Census {
    private final List<Site> sites;
    private final int[][] places;
    private final int[][] counts;
    private final int[] units;
    private final List<Integer> labels;
    private final long least;

    /** @param least the fewest scenes that a pattern must occur in */
    Census(Inquiry inquiry, long least) {
        this.least = least;
        sites = inquiry.sites();
        units = sites.stream().mapToInt(Site::unit).toArray();
        int[] holders = new int[inquiry.scenes().labels().size()];
        places = new int[holders.length][1];
        counts = new int[holders.length][1];
        for (int place = 0; place < sites.size(); place++) {
            for (Group group : sites.get(place).groups()) {
                int label = group.label();
                if (holders[label] == places[label].length) {
                    resize(label, 2 * holders[label]);
                }
                places[label][holders[label]] = place;
                counts[label][holders[label]++] = group.size();
            }
        }
        IntStream.range(0, holders.length).forEach(label -> resize(label, holders[label]));
        labels = IntStream.range(0, holders.length)
                .filter(label -> !inquiry.metaRules().excludedLabels().contains(label) && isCommon(having(label, 1)))
                .boxed()
                .toList();
    }

    private void resize(int label, int length) {
        places[label] = Arrays.copyOf(places[label], length);
        counts[label] = Arrays.copyOf(counts[label], length);
    }

    /** The labels that are allowed and common, rising. */
    List<Integer> labels() {
        return labels;
    }

    /** Whether these are enough scenes and units for a test. It does not look at descriptors, so it biases none. */
    boolean isCommon(BitSet scenes) {
        return scenes.cardinality() >= least
                && scenes.stream()
                                .map(place -> units[place])
                                .distinct()
                                .limit(Inquiry.LEAST_WITNESSES)
                                .count()
                        == Inquiry.LEAST_WITNESSES;
    }

    /** The scenes with so many objects of a label, or more. */
    BitSet having(int label, int times) {
        BitSet scenes = new BitSet();
        for (int at = 0; at < places[label].length; at++) {
            scenes.set(places[label][at], counts[label][at] >= times);
        }
        return scenes;
    }

    /** For each scene, its objects with a label, or all of them for {@link Motif.Abundance#ANY}. */
    int[] counts(int label) {
        int[] all = new int[sites.size()];
        for (int counted = 0; counted < places.length; counted++) {
            for (int at = 0; (counted == label || label == Motif.Abundance.ANY) && at < places[counted].length; at++) {
                all[places[counted][at]] += counts[counted][at];
            }
        }
        return all;
    }
}
