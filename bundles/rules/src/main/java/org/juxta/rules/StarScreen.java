package org.juxta.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Picks the few stars of a setting that hold more often than their parts suggest. Only they are worth redraws. */
final class StarScreen {
    /** What a star's confidence must surely add to the product of its parts'. */
    private static final double LEAST_EXCESS = 0.05;

    private static final int MOST_STARS = 8;

    private final Map<Star, Double> confidences = new HashMap<>();
    private final int witnesses;

    private StarScreen(StarWords words, Setting setting, List<Star> stars, Laboratory laboratory) {
        List<Star> counted = stars.stream().flatMap(Star::andParts).distinct().toList();
        int[] counts = laboratory.observe(setting, words.counter(setting, counted));
        long anchors = setting.anchorCount();
        for (int i = 0; i < counts.length; i++) {
            confidences.put(counted.get(i), (double) counts[i] / anchors);
        }
        witnesses = Site.unitCount(setting.sites());
    }

    /** The most promising ways to give the seeds, which lack the setting's last companion, an arm for it. */
    static List<Star> promising(Placements placements, StarWords words, Setting setting, List<Star> seeds) {
        List<Integer> companions = setting.companions();
        int last = companions.size() - 1;
        boolean interchangeable = companions.get(last).equals(companions.get(last - 1));
        List<Star> stars = new ArrayList<>();
        for (Star seed : seeds) {
            IntStream.range(interchangeable ? seed.arms().get(last - 1) : 0, words.size())
                    .forEach(phrase -> stars.add(seed.with(phrase)));
        }
        StarScreen screen = new StarScreen(words, setting, stars, placements.laboratory());
        return stars.stream()
                .filter(star -> screen.excess(star) >= LEAST_EXCESS)
                .sorted(Comparator.comparingDouble(screen::excess).reversed())
                .limit(MOST_STARS)
                .toList();
    }

    private double excess(Star star) {
        double byParts = IntStream.range(0, star.size())
                .mapToDouble(arm -> confidence(star.only(arm)) * confidence(star.without(arm)))
                .max()
                .orElseThrow();
        return Candidate.wilsonLowerBound(confidence(star), witnesses) - byParts;
    }

    private double confidence(Star star) {
        return Objects.requireNonNull(confidences.get(star));
    }
}
