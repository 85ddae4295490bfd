package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pipeline.LeasedMiner;
import org.juxta.api.pipeline.LeasedModel;

/**
 * The level-wise loop over a cluster. Each unit lies in one part, so the counts of the parts add up exactly. Only the
 * frequent patterns come here, and of a task only its bounds are read.
 */
record SpreadMiner(SpreadScenes scenes, PartSearch search, Job job) implements LeasedMiner {
    static void requireSpreadable(PatternQuery query) {
        refuse(query.radius().isPresent(), "--radius");
        refuse(query.counting() == PatternQuery.Counting.PARTICIPATION, "--count participation");
        refuse(query.counting() == PatternQuery.Counting.OCCURRENCES, "--count occurrences");
        refuse(!query.descriptors().isEmpty(), "--with");
        refuse(query.refines(), "--refine");
        refuse(
                query.bags() && !query.model().name().equals(Optional.of(LeasedModel.NONE)),
                "--bag, except under --model none,");
        refuse(
                query.miner()
                        .name()
                        .filter(name -> !name.equals(LevelCounter.MINER))
                        .isPresent(),
                "a --miner other than " + LevelCounter.MINER);
    }

    private static void refuse(boolean asked, String option) {
        if (asked) {
            throw new InputException(option + " cannot be used with --spark; leave out one of the two");
        }
    }

    @Override
    public String name() {
        return LevelCounter.MINER;
    }

    /** All images, or all units. */
    long total() {
        return search.byUnits() ? scenes.synopsis().units() : scenes.synopsis().scenes();
    }

    int mostSize() {
        return Collections.max(
                scenes.packs().map(new PartSearch.Largest(search)).collect("measuring"));
    }

    @Override
    public void mine(MiningTask task, PatternSink sink) {
        long least = task instanceof BagTask bags ? bags.minCount(1) : ((ArrangementTask) task).minCount();
        int adders = scenes.cluster().slots();
        List<PartSearch.Counts> smaller = new ArrayList<>();
        for (int size = 1; size <= task.maxSize(); size++) {
            List<PartSearch.Counts> level = scenes.packs()
                    .map(new PartSearch.Count(search, size, List.copyOf(smaller), adders))
                    .regrouped(adders)
                    .map(new PartSearch.Sum(least))
                    .collect("counting size " + size);
            Map<IntList, Long> sorted = new TreeMap<>();
            level.forEach(counts -> counts.forEach(sorted::put));
            if (sorted.isEmpty()) {
                return;
            }
            give(sorted, size, task instanceof BagTask, sink);
            smaller.addAll(level);
        }
    }

    private void give(Map<IntList, Long> patterns, int size, boolean bags, PatternSink sink) {
        try (PatternSink.Part part = sink.open(size - 1)) {
            patterns.forEach((pattern, count) -> {
                job.check();
                int[] numbers = pattern.toIntArray();
                if (bags) {
                    part.bag(numbers, size, count);
                } else {
                    part.arrangement(numbers, Arrays.copyOfRange(numbers, size, numbers.length), size, count);
                }
            });
        }
    }
}
