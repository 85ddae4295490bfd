package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.tree.Subtree;

/**
 * A large branch of the last level, which has no smaller ones, shared out by ranges of units. Whoever counts the last
 * slice reports the whole; the slices stand together in the output, so it does not matter which.
 */
final class Slices {
    private final List<Member> members;
    private final Map<Key, Spelling> sums = new HashMap<>();
    private int left;

    private record Key(@Nullable Spelling prefix, @Nullable Spelling sibling, int relation) {}

    private record Slice(Slices whole, int fromUnit, int toUnit, double work) implements Subtree<Grower> {
        @Override
        public void mine(Grower grower, PatternSink.Part out) {
            whole.mine(this, grower, out);
        }
    }

    private Slices(List<Member> members, int count) {
        this.members = members;
        left = count;
    }

    static List<Subtree<Grower>> of(List<Member> members, int count, double work) {
        Slices whole = new Slices(members, count);
        Member largest = Collections.max(members, Comparator.comparingDouble(Member::work));
        long occurrences = (long) largest.end() - largest.start();
        List<Subtree<Grower>> slices = new ArrayList<>();
        for (int slice = 1, from = 0; slice <= count; slice++) {
            int to = slice == count
                    ? Integer.MAX_VALUE
                    : largest.unitAt(largest.start() + (int) (occurrences * slice / count));
            slices.add(new Slice(whole, from, to, work / count));
            from = to;
        }
        return slices;
    }

    private void mine(Slice slice, Grower grower, PatternSink.Part out) {
        if (add(grower.countWithin(members, slice.fromUnit(), slice.toUnit()))) {
            grower.reportFrequent(new ArrayList<>(sums.values()), out);
            members.forEach(grower::finish);
        }
    }

    /** Returns whether all slices are in. */
    private synchronized boolean add(List<Spelling> found) {
        for (Spelling spelling : found) {
            Spelling sum = sums.putIfAbsent(new Key(spelling.prefix, spelling.sibling, spelling.relation), spelling);
            if (sum != null) {
                int known = sum.units.length;
                sum.count += spelling.count;
                sum.units = Arrays.copyOf(sum.units, known + spelling.units.length);
                System.arraycopy(spelling.units, 0, sum.units, known, spelling.units.length);
            }
        }
        return --left == 0;
    }
}
