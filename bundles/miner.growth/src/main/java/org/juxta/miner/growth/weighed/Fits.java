package org.juxta.miner.growth.weighed;

import org.juxta.api.mine.Sample;

/** The scenes that hold a bag, in order. Each has the entry of the bag's last item, and how often the bag fits. */
final class Fits {
    /** Of the bag's last item. */
    final int rank;

    final int[] scenes;
    final int[] entries;
    final int[] times;
    int size;

    Fits(int rank, int capacity) {
        this.rank = rank;
        scenes = new int[capacity];
        entries = new int[capacity];
        times = new int[capacity];
    }

    /** Those of the empty bag. */
    static Fits everywhere(RankedScenes ranked) {
        Fits all = new Fits(-1, ranked.size());
        for (int scene = 0; scene < ranked.size(); scene++) {
            all.add(scene, ranked.start(scene) - 1, Integer.MAX_VALUE);
        }
        return all;
    }

    void add(int scene, int entry, int fits) {
        scenes[size] = scene;
        entries[size] = entry;
        times[size++] = fits;
    }

    /** Those of the bag that has more copies of its last item: so many in all. */
    Fits withCopies(int copies, RankedScenes ranked) {
        Fits fewer = new Fits(rank, size);
        for (int at = 0; at < size; at++) {
            int fits = ranked.times(entries[at]) / copies;
            if (fits > 0) {
                fewer.add(scenes[at], entries[at], Math.min(fits, times[at]));
            }
        }
        return fewer;
    }

    long occurrences() {
        long sum = 0;
        for (int at = 0; at < size; at++) {
            sum += times[at];
        }
        return sum;
    }

    int units(Sample sample) {
        int count = 0;
        for (int at = 0; at < size; at++) {
            count += at > 0 && sample.unit(scenes[at]) == sample.unit(scenes[at - 1]) ? 0 : 1;
        }
        return count;
    }
}
