package org.juxta.miner.cube;

import java.util.BitSet;
import java.util.Locale;
import org.juxta.api.Job;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.toolkit.cube.CountCube;

/** Reads the frequent bags off a cube that is rolled up. It goes in the order of the cells, so sub-bags come first. */
final class FrequentCells {
    private final BagTask task;
    private final Columns columns;
    private final CountCube cube;
    private final PatternSink.Part part;
    private final Job job;
    private final BitSet frequent = new BitSet();
    private final int[] items;
    private final int[] offsets;
    private final long[] candidatesBySize;
    private final long[] frequentBySize;

    FrequentCells(BagTask task, Columns columns, CountCube cube, PatternSink.Part part, Job job) {
        this.task = task;
        this.columns = columns;
        this.cube = cube;
        this.part = part;
        this.job = job;
        items = new int[Math.min(columns.count(), task.maxSize())];
        offsets = new int[items.length];
        candidatesBySize = new long[items.length];
        frequentBySize = new long[items.length];
    }

    void report() {
        frequent.set(0);
        extend(0, 0, 0);
        for (int at = 0; at < items.length && candidatesBySize[at] > 0; at++) {
            job.note(String.format(
                    Locale.ROOT,
                    "size %d: %,d candidates, %,d frequent at %,d",
                    at + 1,
                    candidatesBySize[at],
                    frequentBySize[at],
                    task.minCount(at + 1)));
        }
    }

    private void extend(int cell, int size, int firstColumn) {
        job.check();
        for (int column = columns.count() - 1; size < items.length && column >= firstColumn; column--) {
            int[] values = columns.items(column);
            for (int value = 0; value < values.length; value++) {
                items[size] = values[value];
                offsets[size] = cube.offset(column, value);
                int larger = cell + offsets[size];
                if (isFrequent(larger, size + 1)) {
                    frequent.set(larger);
                    frequentBySize[size]++;
                    part.bag(items, size + 1, cube.count(larger));
                    extend(larger, size + 1, column + 1);
                }
            }
        }
    }

    private boolean isFrequent(int cell, int size) {
        for (int dropped = 0; dropped < size; dropped++) {
            if (!frequent.get(cell - offsets[dropped])) {
                return false;
            }
        }
        candidatesBySize[size - 1]++;
        return cube.count(cell) >= task.minCount(size);
    }
}
