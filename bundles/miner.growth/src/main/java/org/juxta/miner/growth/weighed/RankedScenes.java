package org.juxta.miner.growth.weighed;

import java.util.Arrays;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;

/** The sample's transactions without their rare items. The others are ranked, and listed the rarest first. Immutable. */
final class RankedScenes {
    private final int[] items;
    private final int[] starts;
    // The rank in the high half, and the number of copies in the low half.
    private final long[] entries;

    RankedScenes(BagTask task) {
        Transactions transactions = task.transactions();
        Sample sample = task.sample();
        long[] order = new long[transactions.itemCount()];
        long[] copies = new long[order.length];
        Arrays.setAll(order, item -> item);
        for (int at = 0; at < sample.size(); at++) {
            for (int entry = transactions.start(sample.scene(at));
                    entry < transactions.end(sample.scene(at));
                    entry++) {
                order[transactions.item(entry)] += 1L << 32;
                copies[transactions.item(entry)] += task.byOccurrences() ? transactions.times(entry) : 1;
            }
        }
        Arrays.sort(order);
        items = Arrays.stream(order)
                .mapToInt(key -> (int) key)
                .filter(item -> copies[item] >= task.minCount(1))
                .toArray();
        int[] ranks = new int[order.length];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < items.length; rank++) {
            ranks[items[rank]] = rank;
        }
        starts = new int[sample.size() + 1];
        entries = new long[transactions.start(transactions.size())];
        for (int at = 0, end = 0; at < sample.size(); at++) {
            for (int entry = transactions.start(sample.scene(at));
                    entry < transactions.end(sample.scene(at));
                    entry++) {
                if (ranks[transactions.item(entry)] >= 0) {
                    entries[end++] = (long) ranks[transactions.item(entry)] << 32 | transactions.times(entry);
                }
            }
            Arrays.sort(entries, starts[at], end);
            starts[at + 1] = end;
        }
    }

    int size() {
        return starts.length - 1;
    }

    int rankCount() {
        return items.length;
    }

    int item(int rank) {
        return items[rank];
    }

    int start(int scene) {
        return starts[scene];
    }

    int end(int scene) {
        return starts[scene + 1];
    }

    int rank(int entry) {
        return (int) (entries[entry] >> 32);
    }

    int times(int entry) {
        return (int) entries[entry];
    }

    /** How often a scene has the item of this rank. */
    int timesIn(int scene, int rank) {
        int entry = -Arrays.binarySearch(entries, start(scene), end(scene), (long) rank << 32) - 1;
        return entry < end(scene) && rank(entry) == rank ? times(entry) : 0;
    }
}
