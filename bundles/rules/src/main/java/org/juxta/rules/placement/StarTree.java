package org.juxta.rules.placement;

import java.util.Arrays;
import java.util.List;

/** Different stars of one size, branching by their arms, so that a phrase which fails rules out many at once. Immutable. */
final class StarTree {
    static final int ROOT = 0;

    private final int stars;
    private final int width;

    /** For each node, a bit for each of its branches. */
    private long[] branches = new long[1];

    /** By node and branch, the next node or, at the last arm, the number of the star. */
    private int[] targets;

    private int nodes = 1;

    /** There are fewer than 64 phrases. */
    StarTree(List<Star> all, int phrases) {
        stars = all.size();
        width = phrases + 1;
        targets = new int[width];
        for (int star = 0; star < stars; star++) {
            add(all.get(star).arms(), star);
        }
    }

    private void add(List<Integer> arms, int star) {
        int node = ROOT;
        for (int arm = 0; arm < arms.size(); arm++) {
            int branch = branch(arms.get(arm));
            if ((branches[node] & 1L << branch) == 0) {
                int target = arm == arms.size() - 1 ? star : newNode();
                branches[node] |= 1L << branch;
                targets[node * width + branch] = target;
            }
            node = target(node, branch);
        }
    }

    private int newNode() {
        if (nodes == branches.length) {
            branches = Arrays.copyOf(branches, 2 * nodes);
            targets = Arrays.copyOf(targets, 2 * nodes * width);
        }
        return nodes++;
    }

    /** The branch of a phrase, or of {@link Star#ANY}. */
    static int branch(int phrase) {
        return phrase - Star.ANY;
    }

    static long bit(int phrase) {
        return 1L << branch(phrase);
    }

    int stars() {
        return stars;
    }

    long branches(int node) {
        return branches[node];
    }

    int target(int node, int branch) {
        return targets[node * width + branch];
    }
}
