package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.juxta.api.cluster.Site;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * Counts the rows of one size in a part's tasks, as far as the frequent rows so far allow. At size 0 these are
 * descriptors alone, one more than a frequent row has.
 */
final class LevelStep implements Gatherer {
    private final boolean bags;
    private final int size;
    private final Site<?> site;
    private final ObjLongConsumer<int[]> counts;

    /** For each frequent combination of descriptors, its frequent patterns by size. */
    private final Map<IntList, List<List<int[]>>> frequent = new HashMap<>();

    /** @param known rows in the order of their sizes */
    LevelStep(Space space, int size, List<Batch> known, Site<?> site, ObjLongConsumer<int[]> counts) {
        this.size = size;
        this.site = site;
        this.counts = counts;
        bags = space instanceof BagSpace;
        for (Batch batch : known) {
            for (int row = 0; row < batch.size(); row++) {
                learn(batch.row(row), space.size(batch, row));
            }
        }
    }

    private void learn(int[] row, int rowSize) {
        int start = bags ? 0 : row.length - rowSize - Arrangement.pairs(rowSize);
        List<List<int[]>> bySize = frequent.computeIfAbsent(
                bags ? IntList.of() : new IntArrayList(row, 1, start - 1), unused -> new ArrayList<>());
        if (bySize.size() < rowSize) {
            bySize.add(new ArrayList<>());
        }
        if (rowSize > 0) {
            bySize.get(rowSize - 1).add(Arrays.copyOfRange(row, start, row.length));
        }
    }

    @Override
    public void gather(MiningTask task, int... descriptors) {
        List<List<int[]>> smaller = frequent.getOrDefault(IntArrayList.wrap(descriptors), List.of());
        if (smaller.size() == size - 1) {
            LevelCounter counter = task instanceof NeighbourTask
                    ? site.service(LevelCounter.OfNeighbours.class)
                    : site.service(LevelCounter.class);
            counter.count(
                    task, smaller, (pattern, count) -> counts.accept(row(descriptors, pattern), count), site.job());
        }
    }

    @Override
    public boolean gatherAlone(int[] descriptors, long count) {
        boolean known = frequent.containsKey(IntArrayList.wrap(descriptors));
        if (size == 0 && !known) {
            counts.accept(row(descriptors, new int[0]), count);
        }
        return known;
    }

    private int[] row(int[] descriptors, int[] pattern) {
        if (bags) {
            return pattern;
        }
        IntList row = IntArrayList.of(size);
        row.addElements(row.size(), descriptors);
        row.addElements(row.size(), pattern);
        return row.toIntArray();
    }
}
