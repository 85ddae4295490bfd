package org.juxta.api.relation;

import java.util.Arrays;

/**
 * The neighbour list of one scene. Each pair of neighbours has two <em>links</em>, one from either object. The links of
 * an object are numbered from {@link #start} up to {@link #end}, and lead to objects in rising order. Immutable.
 */
public final class Neighbours {
    private final int[] starts;
    private final int[] targets;
    private final int[] sweep;

    /**
     * Takes over the arrays.
     *
     * @param starts the first link of each object, and last the number of links
     * @param targets the object that each link leads to
     * @param sweep all objects, in the order of {@link #swept}
     */
    public Neighbours(int[] starts, int[] targets, int[] sweep) {
        this.starts = starts;
        this.targets = targets;
        this.sweep = sweep;
    }

    /** The number of objects. */
    public int size() {
        return sweep.length;
    }

    /** Twice the number of pairs. */
    public int linkCount() {
        return targets.length;
    }

    public int start(int object) {
        return starts[object];
    }

    public int end(int object) {
        return starts[object + 1];
    }

    /** The first link to an object with a higher number. The links from there on give each pair once. */
    public int firstRising(int object) {
        return -1 - Arrays.binarySearch(targets, starts[object], starts[object + 1], object);
    }

    /** The object that a link leads to. */
    public int target(int link) {
        return targets[link];
    }

    /** The link from a to b, or a negative number if they are no neighbours. */
    public int link(int a, int b) {
        return Arrays.binarySearch(targets, starts[a], starts[a + 1], b);
    }

    /** The object at a place in an order that keeps neighbours close. Large scenes are walked faster in that order. */
    public int swept(int place) {
        return sweep[place];
    }
}
