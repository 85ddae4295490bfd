package org.juxta.miner.growth.weighed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Frontier;
import org.juxta.miner.growth.tree.Subtree;

/** One thread of the search for bags that are counted by units or by occurrences. */
public final class WeighedMining {
    private final BagTask task;
    private final RankedScenes ranked;
    private final Extender extender;
    private final Thresholds thresholds;
    private final Job job;
    private int[] ranks = {};
    private int[] items = {};

    private WeighedMining(BagTask task, RankedScenes ranked, List<Fits> singles, Job job) {
        this.task = task;
        this.ranked = ranked;
        this.job = job;
        extender = new Extender(ranked, task.byOccurrences());
        thresholds = new Thresholds(task, ranked, singles, job);
    }

    public static void run(BagTask task, PatternSink sink, Job job) {
        RankedScenes ranked = new RankedScenes(task);
        List<Fits> singles =
                new Extender(ranked, task.byOccurrences()).extend(Fits.everywhere(ranked), task.minCount(1));
        List<Subtree<WeighedMining>> pieces = new ArrayList<>();
        for (Fits single : singles) {
            pieces.add((worker, out) -> worker.grow(single, 0, out));
        }
        Frontier.mine(pieces, () -> new WeighedMining(task, ranked, singles, job), sink, job);
    }

    /** Reports the bags that continue the first {@code before} items with one or more copies of a new one. */
    private void grow(Fits oneCopy, int before, PatternSink.Part out) {
        Fits fits = oneCopy;
        for (int size = before + 1; ; size++) {
            job.check();
            if (ranks.length < size) {
                ranks = Arrays.copyOf(ranks, 2 * size);
                items = Arrays.copyOf(items, 2 * size);
            }
            ranks[size - 1] = fits.rank;
            items[size - 1] = ranked.item(fits.rank);
            long count = task.byOccurrences() ? fits.occurrences() : fits.units(task.sample());
            if (!thresholds.admit(ranks, size, count)) {
                return;
            }
            out.bag(items, size, count);
            if (size == task.maxSize()) {
                return;
            }
            for (Fits extension : extender.extend(fits, task.minCount(size + 1))) {
                grow(extension, size, out);
            }
            fits = fits.withCopies(size + 1 - before, ranked);
        }
    }
}
