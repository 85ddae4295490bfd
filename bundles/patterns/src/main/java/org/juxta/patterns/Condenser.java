package org.juxta.patterns;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;

/** Holds the patterns of a search until all are known, and then passes on the closed or the maximal ones. */
final class Condenser {

    private final Space space;
    private final Measure measure;
    private final Job job;
    private final List<Batch> batches = new ArrayList<>();
    private int rows;

    private static final class SameNumbers implements Hash.Strategy<int[]> {
        @Override
        public int hashCode(int[] key) {
            // With the usual factor of 31, arrays of small numbers collide often.
            int hash = 0;
            for (int number : key) {
                hash = (hash + number + 2) * 0x9E3779B1;
            }
            return hash;
        }

        @Override
        public boolean equals(int @Nullable [] a, int @Nullable [] b) {
            return Arrays.equals(a, b);
        }
    }

    Condenser(Space space, Measure measure, Job job) {
        this.measure = measure;
        this.space = space;
        this.job = job;
    }

    void add(Batch batch) {
        batches.add(batch);
        rows = Math.addExact(rows, batch.size());
    }

    void passOn(boolean maximal, Consumer<Batch> receiver) {
        int[] firstRows = new int[batches.size() + 1];
        for (int at = 0; at < batches.size(); at++) {
            firstRows[at + 1] = firstRows[at] + batches.get(at).size();
        }
        int[][] keys = new int[rows][];
        long[] counts = new long[rows];
        job.parallel("comparing", batches.size(), space::form, (form, at) -> {
            Batch batch = batches.get(at);
            for (int row = 0; row < batch.size(); row++) {
                keys[firstRows[at] + row] = form.key(batch, row);
                counts[firstRows[at] + row] = measure.rank(batch, row);
            }
        });
        boolean[] absorbed = maximal && space instanceof BagSpace
                ? SubBags.among(keys, job)
                : absorbedByOneMore(keys, counts, firstRows, maximal);
        for (int at = 0; at < batches.size(); at++) {
            job.check();
            int first = firstRows[at];
            receiver.accept(batches.get(at).where((batch, row) -> !absorbed[first + row]));
        }
    }

    /** All frequent patterns are here, and counts never rise, so whatever a larger one absorbs, one just larger does. */
    private boolean[] absorbedByOneMore(int[][] keys, long[] counts, int[] firstRows, boolean atAnyCount) {
        Object2IntMap<int[]> places = new Object2IntOpenCustomHashMap<>(rows, new SameNumbers());
        places.defaultReturnValue(-1);
        for (int at = 0; at < batches.size(); at++) {
            job.check();
            for (int place = firstRows[at]; place < firstRows[at + 1]; place++) {
                places.put(keys[place], place);
            }
        }
        boolean[] absorbed = new boolean[rows];
        job.parallel("comparing", batches.size(), space::form, (form, at) -> {
            for (int place = firstRows[at]; place < firstRows[at + 1]; place++) {
                long count = counts[place];
                form.parts(keys[place], part -> {
                    int found = places.getInt(part);
                    if (found >= 0 && (atAnyCount || counts[found] == count)) {
                        absorbed[found] = true;
                    }
                });
            }
        });
        return absorbed;
    }
}
