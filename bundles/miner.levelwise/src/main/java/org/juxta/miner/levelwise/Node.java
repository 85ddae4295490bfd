package org.juxta.miner.levelwise;

import java.util.Arrays;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * A frequent arrangement, numbered as the join first made it: its parent's objects, then one more. So its labels rise,
 * but equal labels need not stand in canonical order.
 */
final class Node {
    final int[] labels;
    /** Column by column, as the sink takes them. */
    final int[] relations;
    /** The frequent extensions of its parent, which it can be joined with. */
    final Extensions siblings;

    final long count;
    /** The ways to add one object: first the candidates, and once they are counted the frequent ones. */
    Extensions extensions = Extensions.NONE;
    /** The size of the latest candidates that it leads to. */
    int reach;

    private Node(int[] labels, int[] relations, Extensions siblings, long count) {
        this.labels = labels;
        this.relations = relations;
        this.siblings = siblings;
        this.count = count;
    }

    /** The arrangement of no objects. */
    static Node root() {
        return new Node(new int[0], new int[0], Extensions.NONE, 0);
    }

    int size() {
        return labels.length;
    }

    /** This arrangement with the object that one of its extensions adds. */
    Node extended(int extension, long extendedCount) {
        int size = size();
        Node child = new Node(
                Arrays.copyOf(labels, size + 1),
                Arrays.copyOf(relations, Arrangement.pairs(size + 1)),
                extensions,
                extendedCount);
        child.labels[size] = extensions.label(extension);
        extensions.copyColumn(extension, child.relations, relations.length);
        return child;
    }
}
