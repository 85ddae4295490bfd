package org.juxta.miner.growth.weighed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals the scenes of a bag out to the later items that they have. Not thread-safe. */
final class Extender {
    private final RankedScenes ranked;
    private final boolean byOccurrences;
    private final int[] sceneCounts;
    private final long[] bounds;
    private final int[] met;
    private final @Nullable Fits[] byRank;

    Extender(RankedScenes ranked, boolean byOccurrences) {
        this.ranked = ranked;
        this.byOccurrences = byOccurrences;
        sceneCounts = new int[ranked.rankCount()];
        bounds = new long[ranked.rankCount()];
        met = new int[ranked.rankCount() + 1];
        byRank = new @Nullable Fits[ranked.rankCount()];
    }

    /** The fits of the bag with one copy of each later item, by rank, leaving out some that cannot reach the count. */
    List<Fits> extend(Fits bag, long minCount) {
        int metCount = count(bag);
        int kept = 0;
        for (int at = 0; at < metCount; at++) {
            int rank = met[at];
            if (bounds[rank] >= minCount) {
                byRank[rank] = new Fits(rank, sceneCounts[rank]);
                met[kept++] = rank;
            }
            sceneCounts[rank] = 0;
            bounds[rank] = 0;
        }
        if (kept > 0) {
            deal(bag);
        }
        Arrays.sort(met, 0, kept);
        List<Fits> extensions = new ArrayList<>(kept);
        for (int at = 0; at < kept; at++) {
            extensions.add(byRank[met[at]]);
            byRank[met[at]] = null;
        }
        return extensions;
    }

    private int count(Fits bag) {
        int metCount = 0;
        for (int at = 0; at < bag.size; at++) {
            for (int entry = bag.entries[at] + 1; entry < ranked.end(bag.scenes[at]); entry++) {
                int rank = ranked.rank(entry);
                met[metCount] = rank;
                metCount += sceneCounts[rank]++ == 0 ? 1 : 0;
                bounds[rank] += byOccurrences ? Math.min(bag.times[at], ranked.times(entry)) : 1;
            }
        }
        return metCount;
    }

    private void deal(Fits bag) {
        for (int at = 0; at < bag.size; at++) {
            for (int entry = bag.entries[at] + 1; entry < ranked.end(bag.scenes[at]); entry++) {
                Fits extension = byRank[ranked.rank(entry)];
                if (extension != null) {
                    extension.add(bag.scenes[at], entry, Math.min(bag.times[at], ranked.times(entry)));
                }
            }
        }
    }
}
