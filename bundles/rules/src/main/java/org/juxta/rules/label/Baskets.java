package org.juxta.rules.label;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.rules.chance.Tally;
import org.juxta.rules.inquiry.Group;
import org.juxta.rules.inquiry.Site;

/**
 * The scenes that have all of some labels, as the sets of their other frequent labels. Those are called items here, and
 * are numbered in the order of their labels. Immutable.
 */
final class Baskets {
    private final List<Integer> given;
    private final long least;
    private final int[] labelOfItem;
    private final List<List<Basket>> holders = new ArrayList<>();
    private final int[] ofSize;
    private final int[][] holdersOfSize;

    /** A scene's items, with the number of all its labels but the given ones. */
    private static final class Basket {
        private final int unit;
        private final int size;
        private final int[] items;

        Basket(int unit, int size, int[] items) {
            this.unit = unit;
            this.size = size;
            this.items = items;
        }
    }

    private Baskets(List<Integer> given, List<Basket> source, int[] labels, IntPredicate allowed, long least) {
        this.given = given;
        this.least = least;
        int[] counts = count(source, labels.length);
        int[] kept = IntStream.range(0, labels.length)
                .filter(item -> counts[item] >= least && allowed.test(labels[item]))
                .toArray();
        labelOfItem = IntStream.of(kept).map(item -> labels[item]).toArray();
        int[] renumbered = new int[labels.length];
        Arrays.fill(renumbered, -1);
        for (int item = 0; item < kept.length; item++) {
            renumbered[kept[item]] = item;
            holders.add(new ArrayList<>());
        }
        ofSize = new int[source.stream().mapToInt(basket -> basket.size).max().orElse(0) + 1];
        holdersOfSize = new int[kept.length][ofSize.length];
        source.forEach(basket -> add(basket, renumbered));
    }

    /** All scenes, with the allowed labels that so many of them have. */
    static Baskets of(List<Site> sites, int labelCount, IntPredicate allowed, long least) {
        List<Basket> all = sites.stream()
                .map(site -> new Basket(
                        site.unit(),
                        site.groups().size(),
                        site.groups().stream().mapToInt(Group::label).toArray()))
                .toList();
        return new Baskets(List.of(), all, IntStream.range(0, labelCount).toArray(), allowed, least);
    }

    /** The scenes that also have an item. */
    Baskets narrowedTo(int item) {
        List<Basket> narrowed = holders.get(item).stream()
                .map(basket -> new Basket(basket.unit, basket.size - 1, basket.items))
                .toList();
        return new Baskets(givenAnd(item), narrowed, labelOfItem, label -> label != label(item), least);
    }

    private void add(Basket source, int[] renumbered) {
        int[] items = new int[source.items.length];
        int length = 0;
        for (int item : source.items) {
            items[length] = renumbered[item];
            length += items[length] < 0 ? 0 : 1;
        }
        Basket basket = new Basket(source.unit, source.size, Arrays.copyOf(items, length));
        ofSize[basket.size]++;
        for (int item : basket.items) {
            holders.get(item).add(basket);
            holdersOfSize[item][basket.size]++;
        }
    }

    private static int[] count(List<Basket> baskets, int items) {
        int[] counts = new int[items];
        for (Basket basket : baskets) {
            for (int item : basket.items) {
                counts[item]++;
            }
        }
        return counts;
    }

    int itemCount() {
        return labelOfItem.length;
    }

    int item(int label) {
        return Arrays.binarySearch(labelOfItem, label);
    }

    int label(int item) {
        return labelOfItem[item];
    }

    /** The given labels and an item's, in rising order. */
    List<Integer> givenAnd(int item) {
        return Stream.concat(given.stream(), Stream.of(label(item))).sorted().toList();
    }

    int holderCount(int item) {
        return holders.get(item).size();
    }

    int unitCount(int item) {
        return (int) holders.get(item).stream()
                .mapToInt(basket -> basket.unit)
                .distinct()
                .count();
    }

    /** For each item, how many of this one's holders have it. */
    int[] countsWith(int item) {
        return count(holders.get(item), itemCount());
    }

    /** How many holders of one item would have another, were that shuffled among the scenes of each size. */
    double expected(int item, int other) {
        double expected = 0;
        for (int size = 0; size < ofSize.length; size++) {
            expected += holdersOfSize[item][size] * chance(other, size);
        }
        return expected;
    }

    /** The law of the number whose mean is {@link #expected}. */
    Tally law(int item, int other, boolean sharesUnits) {
        Tally tally = new Tally();
        if (sharesUnits) {
            holders.get(item).forEach(basket -> tally.add(basket.unit, chance(other, basket.size)));
        } else {
            for (int size = 0; size < ofSize.length; size++) {
                tally.addUnits(holdersOfSize[item][size], chance(other, size));
            }
        }
        return tally;
    }

    private double chance(int other, int size) {
        return size < 2 || ofSize[size] == 0 ? 0 : (double) holdersOfSize[other][size] / ofSize[size];
    }
}
