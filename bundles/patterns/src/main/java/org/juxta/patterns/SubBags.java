package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.juxta.api.Job;

/**
 * Finds the bags that lie within another, where the bags between them may be missing, as among closed ones. The bags
 * stand in a prefix tree. From the largest down, each that is still open is maximal and settles its sub-bags; branches
 * that are all settled are not entered again.
 */
final class SubBags {
    private static final int ROOT = 0;

    private final Long2IntMap children = new Long2IntOpenHashMap();

    /** For each node, how many bags at or below it are open. */
    private final IntArrayList openBelow = IntArrayList.of(0);

    private final BitSet open = new BitSet();

    private SubBags() {}

    /** For each of these different bags, whether it lies within another. Their items are renumbered in place. */
    static boolean[] among(int[][] bags, Job job) {
        putRareItemsFirst(bags);
        SubBags tree = new SubBags();
        int[] nodes = new int[bags.length];
        int[] order = new int[bags.length];
        int[] lengths = new int[bags.length];
        for (int bag = 0; bag < bags.length; bag++) {
            job.check();
            nodes[bag] = tree.insert(bags[bag]);
            order[bag] = bag;
            lengths[bag] = -bags[bag].length;
        }
        IntArrays.radixSortIndirect(order, lengths, true);
        boolean[] within = new boolean[bags.length];
        Arrays.fill(within, true);
        for (int bag : order) {
            if (tree.open.get(nodes[bag])) {
                job.check();
                within[bag] = false;
                tree.settle(ROOT, bags[bag], 0);
            }
        }
        return within;
    }

    /** Below a rare item there are then only common ones, and so few maximal bags settle the whole branch. */
    private static void putRareItemsFirst(int[][] bags) {
        int[] times = {};
        for (int[] bag : bags) {
            for (int item : bag) {
                times = IntArrays.grow(times, item + 1);
                times[item]++;
            }
        }
        int[] rarest = IntStream.range(0, times.length).toArray();
        IntArrays.radixSortIndirect(rarest, times, true);
        int[] ranks = new int[rarest.length];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[rarest[rank]] = rank;
        }
        for (int[] bag : bags) {
            Arrays.setAll(bag, at -> ranks[bag[at]]);
            Arrays.sort(bag);
        }
    }

    private int insert(int[] bag) {
        int node = ROOT;
        for (int item : bag) {
            long edge = edge(node, item);
            node = children.get(edge);
            if (node == ROOT) {
                node = openBelow.size();
                openBelow.add(0);
                children.put(edge, node);
            }
            openBelow.elements()[node]++;
        }
        open.set(node);
        return node;
    }

    /** Settles the bags at and below a node that go on with items of the bag from a place on, and counts them. */
    private int settle(int node, int[] bag, int from) {
        int settled = open.get(node) ? 1 : 0;
        open.clear(node);
        for (int at = from; at < bag.length; at++) {
            if (at == from || bag[at] != bag[at - 1]) {
                int child = children.get(edge(node, bag[at]));
                if (child != ROOT && openBelow.getInt(child) > 0) {
                    settled += settle(child, bag, at + 1);
                }
            }
        }
        openBelow.elements()[node] -= settled;
        return settled;
    }

    private static long edge(int node, int item) {
        return (long) node << Integer.SIZE | item;
    }
}
