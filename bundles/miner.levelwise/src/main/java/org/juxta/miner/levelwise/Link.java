package org.juxta.miner.levelwise;

/** Leads from one numbering of a frequent arrangement to its node. */
final class Link {
    final Node node;
    /** For each object of the node, its number in the other numbering. */
    final int[] sources;

    Link(Node node, int[] sources) {
        this.node = node;
        this.sources = sources;
    }
}
