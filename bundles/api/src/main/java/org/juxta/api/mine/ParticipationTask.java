package org.juxta.api.mine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.scene.SceneCollection;

/**
 * Asks for the arrangements in which enough objects take part. A position's count is the number of objects that stand
 * there in some occurrence, so positions that a symmetry exchanges have the same. An arrangement is frequent if each
 * position reaches the least count of its label.
 *
 * <p>The sink is given the {@linkplain Participation weakest} position first, and its count.
 *
 * @param near the pairs that an occurrence may have. If it is empty, the patterns are labels alone: any objects of one
 *     scene go together, and they go to the sink as arrangements whose relations are all 0.
 * @param sample the scenes to search; its units do not matter
 * @param minCounts by label, each at least 1
 */
public record ParticipationTask(
        SceneCollection scenes,
        Optional<NeighbourScenes> near,
        Sample sample,
        List<Integer> minCounts,
        int maxSize,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations)
        implements MiningTask {
    public ParticipationTask {
        minCounts = List.copyOf(minCounts);
        excludedLabels = Set.copyOf(excludedLabels);
        excludedRelations = Set.copyOf(excludedRelations);
    }
}
