package org.juxta.rules.placement;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.juxta.rules.inquiry.Site;

/** How widely the sides of image rules hold. Many rules share a side, so each is counted once. Thread-safe. */
final class Reaches {
    private final Placements placements;
    private final StarWords words;
    private final Map<Side, Reach> known = new ConcurrentHashMap<>();

    record Reach(int images, int units) {}

    private record Side(List<Integer> labels, Star star) {}

    Reaches(Placements placements, StarWords words) {
        this.placements = placements;
        this.words = words;
    }

    /** Where a star holds among some labels, the anchor's first. */
    Reach of(List<Integer> labels, Star star) {
        return known.computeIfAbsent(new Side(List.copyOf(labels), star), this::count);
    }

    private Reach count(Side side) {
        Setting setting = placements.anchor(side.labels().get(0));
        for (int label : side.labels().subList(1, side.labels().size())) {
            setting = setting.extendedBy(label);
        }
        List<Site> sites = placements.laboratory().sitesWith(setting, words.counter(setting, List.of(side.star())));
        return new Reach(sites.size(), Site.unitCount(sites));
    }
}
