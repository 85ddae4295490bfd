package org.juxta.api.mine;

import java.util.Set;
import org.juxta.api.relation.NeighbourScenes;

/**
 * As an {@link ArrangementTask}, but an arrangement occurs only where its objects are all neighbours of each other.
 * Under the model {@code none} its relations are all 0.
 */
public record NeighbourTask(
        NeighbourScenes near,
        Sample sample,
        int minCount,
        int maxSize,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations)
        implements MiningTask {
    public NeighbourTask {
        excludedLabels = Set.copyOf(excludedLabels);
        excludedRelations = Set.copyOf(excludedRelations);
    }
}
