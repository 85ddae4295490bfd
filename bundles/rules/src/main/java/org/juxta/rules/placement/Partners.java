package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.juxta.rules.inquiry.Group;

/** The groups of one label, from which a scene borrows objects in place of its own. Immutable. */
final class Partners {
    /** A unit with so many scenes of the label supplies its own partners. */
    private static final int ENOUGH_IN_UNIT = 5;

    /** Other sizes are let in until there are so many partners. */
    private static final int WANTED = 19;

    /** Two groups are alike if their sizes differ by at most one part in so many. */
    private static final int SIZE_TOLERANCE = 5;

    private final List<Group> bySize;
    private final Map<Integer, List<Group>> byUnit = new HashMap<>();
    private final boolean sharesUnits;

    /**
     * Some partners.
     *
     * @param alike whether they are about as large as the scene's own group. If not, they tell what to expect, but are
     *     no evidence: a scene with far more objects than any other would satisfy any rule more often.
     */
    record Draw(List<Group> groups, boolean alike) {}

    Partners(List<Group> groups) {
        bySize = groups.stream().sorted(Comparator.comparingInt(Group::size)).toList();
        bySize.forEach(group ->
                byUnit.computeIfAbsent(group.unit(), unit -> new ArrayList<>()).add(group));
        sharesUnits = byUnit.size() < groups.size();
        byUnit.values().removeIf(members -> members.size() < ENOUGH_IN_UNIT);
    }

    boolean anyUnitHasEnough() {
        return !byUnit.isEmpty();
    }

    /**
     * Different groups of the same or the nearest size, at random. No partner is drawn twice, and no other unit, since
     * the copies would pass for evidence.
     *
     * @param withinUnit whether to stay in the group's unit, if that has enough scenes
     */
    Draw draw(Group own, int most, boolean withinUnit, SplittableRandom random) {
        List<Group> mates = withinUnit ? byUnit.get(own.unit()) : null;
        List<Group> sorted = mates != null ? mates : bySize;
        int reach = 0;
        List<Group> pool = within(sorted, own.size(), reach);
        while (pool.size() <= WANTED && (reach + 1) * SIZE_TOLERANCE <= own.size()) {
            pool = within(sorted, own.size(), ++reach);
        }
        boolean alike = pool.size() > 1;
        while (pool.size() == 1 && sorted.size() > 1) {
            pool = within(sorted, own.size(), ++reach);
        }
        return new Draw(sample(pool, own, most, mates == null && sharesUnits, random), alike);
    }

    /** Walks round the pool in strides that meet each member once. */
    private static List<Group> sample(
            List<Group> pool, Group own, int most, boolean onePerUnit, SplittableRandom random) {
        int stride = 1 + random.nextInt(pool.size());
        while (ArithmeticUtils.gcd(stride, pool.size()) > 1) {
            stride++;
        }
        Set<Integer> units = onePerUnit ? new HashSet<>(Set.of(own.unit())) : Set.of();
        List<Group> drawn = new ArrayList<>(Math.min(most, pool.size()));
        int at = random.nextInt(pool.size());
        for (int step = 0; step < Math.min(pool.size(), WANTED * most) && drawn.size() < most; step++) {
            Group group = pool.get(at);
            if (onePerUnit ? units.add(group.unit()) : group != own) {
                drawn.add(group);
            }
            at = (at + stride) % pool.size();
        }
        return drawn;
    }

    private static List<Group> within(List<Group> sorted, int size, int reach) {
        return sorted.subList(firstOfAtLeast(sorted, size - reach), firstOfAtLeast(sorted, size + reach + 1));
    }

    private static int firstOfAtLeast(List<Group> sorted, int size) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).size() < size) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
