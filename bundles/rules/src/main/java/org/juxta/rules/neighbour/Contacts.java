package org.juxta.rules.neighbour;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.juxta.api.relation.Neighbours;

/** How often the kinds of one plot are linked, in some or in all of its links. */
public final class Contacts {
    public static final IntPredicate ALL_LINKS = link -> true;

    private final int kinds;
    private final int[] links;
    private final int[] anchors;

    public Contacts(Plot plot, IntPredicate counted) {
        kinds = plot.kindCount();
        links = new int[kinds * kinds];
        anchors = new int[kinds * kinds];
        int[] lastAnchor = new int[kinds];
        Arrays.fill(lastAnchor, -1);
        Neighbours near = plot.near();
        for (int object = 0; object < near.size(); object++) {
            int row = plot.kind(object) * kinds;
            for (int link = near.start(object); link < near.end(object) && row >= 0; link++) {
                int other = near.target(link);
                int kind = plot.kind(other);
                if (kind != Plot.NONE && counted.test(link)) {
                    links[row + kind] += plot.stratum(other) == plot.stratum(object) ? 1 : 0;
                    anchors[row + kind] += lastAnchor[kind] == object ? 0 : 1;
                    lastAnchor[kind] = object;
                }
            }
        }
    }

    /** The links from one kind to another that stay within a stratum. */
    public int links(int from, int to) {
        return links[from * kinds + to];
    }

    /** The objects of one kind that have any link to another. */
    public int anchors(int from, int to) {
        return anchors[from * kinds + to];
    }
}
