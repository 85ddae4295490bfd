package org.juxta.api.mine;

import java.util.Set;
import org.juxta.api.relation.RelatedScenes;

/**
 * Asks for the arrangements that occur in at least {@code minCount} units of a sample. An arrangement is some labels,
 * repeats allowed, with a relation for every pair. It occurs where distinct objects of one scene match it, and
 * renumbering its objects gives the same arrangement.
 *
 * @param minCount at least 1
 * @param excludedLabels labels that no pattern may have
 * @param excludedRelations codes that no pair of a pattern may have; it holds the converse of each
 */
public record ArrangementTask(
        RelatedScenes related,
        Sample sample,
        int minCount,
        int maxSize,
        Set<Integer> excludedLabels,
        Set<Integer> excludedRelations)
        implements MiningTask {
    public ArrangementTask {
        excludedLabels = Set.copyOf(excludedLabels);
        excludedRelations = Set.copyOf(excludedRelations);
    }

    /** Counts images, and excludes nothing. */
    public ArrangementTask(RelatedScenes related, int minCount, int maxSize) {
        this(related, Sample.byImage(related.scenes().sceneCount()), minCount, maxSize, Set.of(), Set.of());
    }
}
