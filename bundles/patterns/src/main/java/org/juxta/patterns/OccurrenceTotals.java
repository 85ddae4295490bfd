package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/**
 * MaxOccur's denominators: the occurrences of all bags of a size, frequent or not. A bag occurs m times or more in a
 * scene if it fits into the scene's items divided by m, so the total is the number of such sub-bags, summed over m.
 */
final class OccurrenceTotals implements Totals {
    private static final int FIRST_SIZES = 8;

    private final Job job;

    /** How many divided scenes have items of these sorted multiplicities. */
    private final Map<IntList, Long> profiles = new HashMap<>();

    private volatile Known known = new Known(0);

    private static final class Known {
        final BigInteger[] exact;
        final double[] rounded;

        Known(int sizes) {
            exact = zeros(sizes);
            rounded = new double[sizes];
        }
    }

    /** @param scenes their {@link #profile} */
    OccurrenceTotals(Map<IntList, Long> scenes, Job job) {
        this.job = job;
        scenes.forEach((times, weight) -> {
            int first = 0;
            for (int divisor = 1; !times.isEmpty() && divisor <= times.getInt(times.size() - 1); divisor++) {
                while (times.getInt(first) < divisor) {
                    first++;
                }
                IntList divided = new IntArrayList(times.size() - first);
                for (int at = first; at < times.size(); at++) {
                    divided.add(times.getInt(at) / divisor);
                }
                profiles.merge(divided, weight, Long::sum);
            }
        });
    }

    /** How many scenes have items of each list of multiplicities. */
    static Map<IntList, Long> profile(Scope scope, Job job) {
        PairItems pairs = new PairItems(scope.pairs(), job);
        Map<IntList, Long> scenes = new HashMap<>();
        for (Scene scene : scope.scenes().scenes()) {
            job.check();
            scenes.merge(multiplicities(scene, pairs, scope.columns()), 1L, Long::sum);
        }
        return scenes;
    }

    /** How often a scene has each of its items, in rising order. Rare and excluded items count too. */
    private static IntList multiplicities(Scene scene, PairItems pairs, List<DescriptorColumn> columns) {
        Int2IntOpenHashMap timesByItem = new Int2IntOpenHashMap();
        for (int object = 0; object < scene.size(); object++) {
            timesByItem.addTo(~scene.label(object), 1);
        }
        pairs.forEach(scene, label -> true, pair -> timesByItem.addTo(pair, 1));
        IntList times = new IntArrayList(timesByItem.values());
        for (DescriptorColumn column : columns) {
            if (column.itemOf(scene.index()) != DescriptorColumn.MISSING) {
                times.add(1);
            }
        }
        times.sort(null);
        return times;
    }

    @Override
    public BigInteger exact(int size) {
        return covering(size).exact[size];
    }

    @Override
    public double rounded(int size) {
        return covering(size).rounded[size];
    }

    private Known covering(int size) {
        Known now = known;
        return size < now.exact.length ? now : extend(size);
    }

    private synchronized Known extend(int size) {
        if (size >= known.exact.length) {
            Known more = new Known(Math.max(FIRST_SIZES, 2 * size));
            profiles.forEach((times, weight) -> {
                job.check();
                BigInteger[] bags = subBags(times, more.exact.length);
                Arrays.setAll(more.exact, at -> more.exact[at].add(bags[at].multiply(BigInteger.valueOf(weight))));
            });
            Arrays.setAll(more.rounded, at -> more.exact[at].doubleValue());
            known = more;
        }
        return known;
    }

    /** The coefficients of the product of 1 + x + … + x^t over the multiplicities t. */
    private static BigInteger[] subBags(IntList times, int sizes) {
        BigInteger[] bags = zeros(sizes);
        bags[0] = BigInteger.ONE;
        for (int at = 0; at < times.size(); at++) {
            // The factor is (1 - x^(t+1)) / (1 - x).
            int beyond = times.getInt(at) + 1;
            for (int size = sizes - 1; size >= beyond; size--) {
                bags[size] = bags[size].subtract(bags[size - beyond]);
            }
            for (int size = 1; size < sizes; size++) {
                bags[size] = bags[size].add(bags[size - 1]);
            }
        }
        return bags;
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] zeros = new BigInteger[length];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }
}
