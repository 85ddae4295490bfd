package org.juxta.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The labels of a rule about placement, with the scenes that have enough objects of each: the rule's condition.
 *
 * @param labels the anchor's, and then its companions' in rising order
 */
record Setting(List<Integer> labels, List<Site> sites) {
    private static final int SAMPLE_SIZE = 10_000;

    /** Multiples of this, less their whole parts, spread evenly and fall in step with no period of the input. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** For each label, the setting that has an anchor and no companion yet. */
    static Map<Integer, Setting> anchors(List<Site> sites) {
        Map<Integer, Setting> settings = new TreeMap<>();
        new Setting(List.of(), sites).extensions().forEach(setting -> settings.put(setting.anchor(), setting));
        return settings;
    }

    /** The settings with one more companion. Extending in turn reaches each setting once. */
    List<Setting> extensions() {
        int least = labels.size() < 2 ? 0 : labels.get(labels.size() - 1);
        Map<Integer, List<Site>> sitesByLabel = new TreeMap<>();
        for (Site site : sites) {
            for (Group group : site.groups()) {
                if (group.label() >= least && hasSpare(group)) {
                    sitesByLabel
                            .computeIfAbsent(group.label(), label -> new ArrayList<>())
                            .add(site);
                }
            }
        }
        return sitesByLabel.entrySet().stream()
                .map(entry -> new Setting(with(entry.getKey()), entry.getValue()))
                .toList();
    }

    /** The setting with one more companion, whose label is not below that of the others. */
    Setting extendedBy(int label) {
        return new Setting(
                with(label),
                sites.stream()
                        .filter(site -> site.has(label) && hasSpare(site.group(label)))
                        .toList());
    }

    private boolean hasSpare(Group group) {
        return group.size() > Collections.frequency(labels, group.label());
    }

    private List<Integer> with(int label) {
        return Stream.concat(labels.stream(), Stream.of(label)).toList();
    }

    /** For how many scenes one of the sample stands. Only a setting of very many scenes is sampled. */
    double weight() {
        return Math.max(1, (double) sites.size() / SAMPLE_SIZE);
    }

    boolean isSampled(int site) {
        double turns = site * GOLDEN_RATIO;
        return (turns - Math.floor(turns)) * weight() < 1;
    }

    Setting sample() {
        return new Setting(
                labels,
                IntStream.range(0, sites.size())
                        .filter(this::isSampled)
                        .mapToObj(sites::get)
                        .toList());
    }

    int anchor() {
        return labels.get(0);
    }

    List<Integer> companions() {
        return labels.subList(1, labels.size());
    }

    boolean isOnBothEnds(int label) {
        return label == anchor() && companions().contains(label);
    }

    /** The different labels, the anchor's first. A label's place here is its role. */
    List<Integer> roles() {
        return labels.stream().distinct().toList();
    }

    long anchorCount() {
        return sites.stream().mapToLong(site -> site.group(anchor()).size()).sum();
    }
}
