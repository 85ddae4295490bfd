package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Candidate;

/** Picks the few stars of a setting that hold more often than their parts suggest. Only they are worth redraws. */
final class StarScreen {
    /** What a star's confidence must surely add to that which its parts suggest. */
    private static final double LEAST_EXCESS = 0.05;

    /** Near certainty, it is enough to remove this part of the exceptions. */
    private static final double LEAST_PART = 0.1;

    /** With fewer witnesses, hardly any confidence is sure enough for that. */
    static final int LEAST_WITNESSES = 20;

    private static final int MOST_STARS = 8;

    private final StarWords words;
    private final List<Star> counted = new ArrayList<>();
    private final Map<Star, Integer> numbers = new HashMap<>();

    private final StarTree tree;

    /** For each whole star, its number, and then for each arm that of the arm alone and of the others. */
    private final List<int[]> wholes = new ArrayList<>();

    /** Screens every way to give the seeds one more arm. It serves any setting with so many companions. */
    StarScreen(StarWords words, List<Star> seeds) {
        this.words = words;
        for (Star seed : seeds) {
            for (int phrase = 0; phrase < words.size(); phrase++) {
                wholes.add(seed.with(phrase).andParts().mapToInt(this::number).toArray());
            }
        }
        tree = new StarTree(counted, words.size());
    }

    private int number(Star star) {
        return numbers.computeIfAbsent(star, unused -> {
            counted.add(star);
            return counted.size() - 1;
        });
    }

    /** Positive if a confidence is surely and clearly above that which its parts suggest. */
    static double excess(double confidence, int witnesses, double byParts) {
        return Candidate.wilsonLowerBound(confidence, witnesses)
                - byParts
                - Math.min(LEAST_EXCESS, LEAST_PART * (1 - byParts));
    }

    List<Star> promising(Setting setting, Laboratory laboratory) {
        int[] counts = laboratory.observe(setting, words.counter(setting, tree));
        double anchors = (double) setting.anchorCount();
        int witnesses = setting.unitCount();
        double[] excess = new double[counts.length];
        for (int[] whole : wholes) {
            double byParts = 0;
            for (int at = 1; at < whole.length; at += 2) {
                byParts = Math.max(byParts, counts[whole[at]] / anchors * (counts[whole[at + 1]] / anchors));
            }
            excess[whole[0]] = excess(counts[whole[0]] / anchors, witnesses, byParts);
        }
        return IntStream.range(0, excess.length)
                .filter(star -> excess[star] > 0 && counted.get(star).isInOrder(setting.companions()))
                .boxed()
                .sorted(Comparator.comparingDouble(star -> -excess[star]))
                .limit(MOST_STARS)
                .map(counted::get)
                .toList();
    }
}
