package org.juxta.miner.growth.near;

import java.util.List;
import java.util.Set;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * What the threads share while they count the arrangements of one size.
 *
 * @param anchored whether forms have an {@linkplain Anchors anchor}
 * @param smaller the frequent forms of each smaller size, from 1 up
 * @param parts the frequent arrangements that are one object smaller, without anchors
 */
record Pass(
        NeighbourScenes near,
        boolean anchored,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations,
        List<Candidates> smaller,
        Set<Arrangement> parts,
        Candidates candidates) {
    int size() {
        return smaller.size() + 1;
    }
}
