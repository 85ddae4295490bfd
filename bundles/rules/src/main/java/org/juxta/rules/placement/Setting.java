package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Site;

/**
 * The labels of a rule about placement, with the scenes that have enough objects of each: the rule's condition.
 *
 * @param labels the anchor's, and then its companions' in rising order
 * @param anchorCount the objects with the anchor's label in those scenes
 * @param unitCount the units of those scenes
 */
public record Setting(List<Integer> labels, List<Site> sites, long anchorCount, int unitCount) {
    private static final int SAMPLE_SIZE = 10_000;

    /** Multiples of this, less their whole parts, spread evenly and fall in step with no period of the input. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** Counts a setting's scenes as they come, so that each is fetched from memory once. */
    private static final class Builder {
        private final List<Integer> labels;
        private final List<Site> sites = new ArrayList<>();
        private final int anchor;
        private final int needed;
        private long anchors;
        private int units;
        private int lastUnit = -1;

        Builder(List<Integer> labels) {
            this.labels = labels;
            anchor = labels.get(0);
            needed = Collections.frequency(labels, labels.get(labels.size() - 1));
        }

        void add(Site site) {
            sites.add(site);
            anchors += site.count(anchor);
            units += site.unit() == lastUnit ? 0 : 1;
            lastUnit = site.unit();
        }

        /** Adds a scene if so many objects of the last label are enough. */
        void offer(Site site, int objects) {
            if (objects >= needed) {
                add(site);
            }
        }

        Setting build() {
            return new Setting(labels, sites, anchors, units);
        }
    }

    /** For each label, the setting that has an anchor and no companion yet. */
    static Map<Integer, Setting> anchors(List<Site> sites) {
        Map<Integer, Setting> settings = new TreeMap<>();
        new Setting(List.of(), sites, 0, 0).extensions().forEach(setting -> settings.put(setting.anchor(), setting));
        return settings;
    }

    /** The settings with one more companion. Extending in turn reaches each setting once. */
    List<Setting> extensions() {
        int least = labels.size() < 2 ? 0 : labels.get(labels.size() - 1);
        Map<Integer, Builder> builders = new HashMap<>();
        Function<Integer, Builder> start = label -> new Builder(with(label));
        for (Site site : sites) {
            for (int at = site.groupCount() - 1; at >= 0 && site.labelAt(at) >= least; at--) {
                builders.computeIfAbsent(site.labelAt(at), start).offer(site, site.sizeAt(at));
            }
        }
        return new TreeMap<>(builders)
                .values().stream()
                        .map(Builder::build)
                        .filter(setting -> !setting.sites.isEmpty())
                        .toList();
    }

    /** The setting with one more companion, whose label is not below that of the others. */
    Setting extendedBy(int label) {
        Builder builder = new Builder(with(label));
        sites.forEach(site -> builder.offer(site, site.count(label)));
        return builder.build();
    }

    private List<Integer> with(int label) {
        return Stream.concat(labels.stream(), Stream.of(label)).toList();
    }

    /** For how many scenes one of the sample stands. Only a setting of very many scenes is sampled. */
    double weight() {
        return Math.max(1, (double) sites.size() / SAMPLE_SIZE);
    }

    boolean isSampled(int site) {
        return isAmong(site, weight());
    }

    private static boolean isAmong(int site, double oneIn) {
        double turns = site * GOLDEN_RATIO;
        return (turns - Math.floor(turns)) * oneIn < 1;
    }

    /** About so many of the scenes, or all if there are no more. */
    Setting sample(int size) {
        if (sites.size() <= size) {
            return this;
        }
        Builder builder = new Builder(labels);
        IntStream.range(0, sites.size())
                .filter(site -> isAmong(site, (double) sites.size() / size))
                .forEach(site -> builder.add(sites.get(site)));
        return builder.build();
    }

    public int anchor() {
        return labels.get(0);
    }

    public List<Integer> companions() {
        return labels.subList(1, labels.size());
    }

    boolean isOnBothEnds(int label) {
        return label == anchor() && labels.lastIndexOf(label) > 0;
    }

    /** The different labels, the anchor's first. A label's place here is its role. */
    public List<Integer> roles() {
        return labels.stream().distinct().toList();
    }
}
