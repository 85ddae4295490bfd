package org.juxta.rules.chance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Benjamini and Hochberg's procedure, with two changes. Each family of tests has the same weight, so that millions of
 * long patterns do not drown the short ones. And a subject counts as one discovery however many of its wordings pass,
 * so that the rate holds for the lines that are printed.
 */
public final class FalseDiscoveries {
    /**
     * One test's outcome.
     *
     * @param tests how many tests the item's family has
     * @param shares between how many families the rate is shared
     */
    public record Entry<T>(T item, Object subject, double pValue, long tests, long shares) {
        double charge() {
            return pValue * tests * shares;
        }
    }

    public record Adjusted<T>(T item, double pAdjusted) {}

    private FalseDiscoveries() {}

    /** The items that are significant. */
    public static <T> List<Adjusted<T>> control(List<Entry<T>> entries, double fdr) {
        List<Entry<T>> sorted = entries.stream()
                .sorted(Comparator.comparingDouble(Entry::charge))
                .toList();
        Set<Object> subjects = new HashSet<>();
        int[] ranks = new int[sorted.size()];
        for (int i = 0; i < ranks.length; i++) {
            subjects.add(sorted.get(i).subject);
            ranks[i] = subjects.size();
        }
        List<Adjusted<T>> significant = new ArrayList<>();
        double lowest = 1;
        for (int i = ranks.length - 1; i >= 0; i--) {
            Entry<T> entry = sorted.get(i);
            lowest = Math.min(lowest, entry.charge() / ranks[i]);
            double adjusted = Math.max(lowest, entry.pValue);
            if (adjusted <= fdr) {
                significant.add(new Adjusted<>(entry.item, adjusted));
            }
        }
        return significant;
    }
}
