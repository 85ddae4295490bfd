package org.juxta.patterns;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.Site;

/** Sends each counted row of a part to the one of so many adders that gets this row from all parts. */
final class Shares implements AutoCloseable {
    private final int adders;
    private final Site<Batch> site;
    private final Map<Integer, Batch> open = new HashMap<>();

    Shares(int adders, Site<Batch> site) {
        this.adders = adders;
        this.site = site;
    }

    void add(int[] row, long count) {
        int adder = Math.floorMod(HashCommon.mix(Arrays.hashCode(row)), adders);
        Batch batch = open.computeIfAbsent(adder, unused -> new Batch());
        batch.append(row, 0, row.length);
        batch.endRow(count);
        if (batch.isFull()) {
            site.send(adder, batch);
            open.remove(adder);
        }
    }

    void add(IntList row, long count) {
        add(row.toIntArray(), count);
    }

    @Override
    public void close() {
        open.forEach(site::send);
    }

    /** An adder's work: it sums the counts of each row, and passes on the rows that reach a count. */
    record Sum(long least) implements Errand<Batch, Batch> {
        @Override
        public void run(Iterable<Batch> batches, Site<Batch> site) {
            Map<IntList, Long> sums = new HashMap<>();
            for (Batch batch : batches) {
                for (int row = 0; row < batch.size(); row++) {
                    sums.merge(IntArrayList.wrap(batch.row(row)), batch.count(row), Long::sum);
                }
            }
            sums.values().removeIf(count -> count < least);
            try (Shares all = new Shares(1, site)) {
                sums.forEach(all::add);
            }
        }
    }
}
