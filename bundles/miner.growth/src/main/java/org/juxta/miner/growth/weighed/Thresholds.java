package org.juxta.miner.growth.weighed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;

/**
 * Decides whether a bag is frequent. A sub-bag counts at least as much as the bag, so sub-bags need a look only where a
 * smaller size has a higher threshold, which happens with occurrences alone. Not thread-safe.
 */
final class Thresholds {
    private static final int MOST_REMEMBERED = 1 << 18;

    private final BagTask task;
    private final RankedScenes ranked;
    private final List<Fits> singles;
    private final Job job;
    private final long[] highest;
    private final Map<List<Integer>, Boolean> verdicts = new HashMap<>();

    /** {@code singles} are the fits of each single item, by rank, wherever occurrences are counted. */
    Thresholds(BagTask task, RankedScenes ranked, List<Fits> singles, Job job) {
        this.task = task;
        this.ranked = ranked;
        this.singles = singles;
        this.job = job;
        highest = new long[task.minCounts().size()];
        for (int size = 1; size <= highest.length; size++) {
            highest[size - 1] = Math.max(task.minCount(size), size == 1 ? 0 : highest[size - 2]);
        }
    }

    /** The bag is given as rising ranks. */
    boolean admit(int[] ranks, int size, long count) {
        if (count < task.minCount(size)) {
            return false;
        }
        if (count >= highest[Math.min(size, highest.length) - 1]) {
            return true;
        }
        List<Integer> bag = IntStream.of(ranks).limit(size).boxed().toList();
        for (int left = 0; left < size; left++) {
            List<Integer> part = new ArrayList<>(bag);
            part.remove(left);
            if (!isFrequent(part)) {
                return false;
            }
        }
        return true;
    }

    private boolean isFrequent(List<Integer> bag) {
        Boolean verdict = verdicts.get(bag);
        if (verdict == null) {
            job.check();
            int[] ranks = bag.stream().mapToInt(Integer::intValue).toArray();
            verdict = admit(ranks, ranks.length, occurrences(ranks));
            if (verdicts.size() == MOST_REMEMBERED) {
                verdicts.clear();
            }
            verdicts.put(bag, verdict);
        }
        return verdict;
    }

    private long occurrences(int[] ranks) {
        Fits rarest = singles.get(ranks[0]);
        long sum = 0;
        for (int at = 0; at < rarest.size; at++) {
            int fits = Integer.MAX_VALUE;
            for (int item = 0, copies = 0; item < ranks.length && fits > 0; item++) {
                copies = item > 0 && ranks[item] == ranks[item - 1] ? copies + 1 : 1;
                fits = Math.min(fits, ranked.timesIn(rarest.scenes[at], ranks[item]) / copies);
            }
            sum += fits;
        }
        return sum;
    }
}
