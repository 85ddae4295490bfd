package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.juxta.api.mine.Sample;

/** A sample cut into runs of whole units, so that the counts of different threads can be added. */
final class Batches {
    private static final int MOST = 512;

    private final IntArrayList starts = IntArrayList.of(0);

    Batches(Sample sample) {
        int length = sample.size() / MOST + 1;
        int end = 0;
        while (end < sample.size()) {
            end = Math.min(end + length, sample.size());
            while (end < sample.size() && sample.unit(end) == sample.unit(end - 1)) {
                end++;
            }
            starts.add(end);
        }
    }

    int count() {
        return starts.size() - 1;
    }

    /** The batch's first place in the sample. */
    int start(int batch) {
        return starts.getInt(batch);
    }

    int end(int batch) {
        return starts.getInt(batch + 1);
    }
}
