package org.juxta.rules.placement;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Site;

/** How widely the sides of image rules hold. Many rules share a side, so each is counted once. Thread-safe. */
final class Reaches {
    private final Placements placements;
    private final StarWords words;
    private final Map<Sides, List<Reach>> known = new ConcurrentHashMap<>();

    record Reach(int images, int units) {}

    /** The stars that differ in their last arm only. One pass over the scenes counts them all. */
    private record Sides(List<Integer> labels, Star stem) {}

    Reaches(Placements placements, StarWords words) {
        this.placements = placements;
        this.words = words;
    }

    /** Where a star holds among some labels, the anchor's first. */
    Reach of(List<Integer> labels, Star star) {
        int last = star.size() - 1;
        return known.computeIfAbsent(
                        new Sides(List.copyOf(labels), new Star(star.arms().subList(0, last))), this::count)
                .get(star.arms().get(last));
    }

    private List<Reach> count(Sides sides) {
        Setting setting = placements.anchor(sides.labels().get(0));
        for (int label : sides.labels().subList(1, sides.labels().size())) {
            setting = setting.extendedBy(label);
        }
        List<Site> sites = setting.sites();
        boolean sharesUnits = setting.unitCount() < sites.size();
        List<Star> stars =
                IntStream.range(0, words.size()).mapToObj(sides.stem()::with).toList();
        return placements.laboratory().holders(setting, words.counter(setting, stars)).stream()
                .map(places -> new Reach(
                        places.cardinality(),
                        sharesUnits
                                ? Site.unitCount(
                                        places.stream().mapToObj(sites::get).toList())
                                : places.cardinality()))
                .toList();
    }
}
