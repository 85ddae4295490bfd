package org.juxta.api.mine;

import java.util.List;
import java.util.function.ObjLongConsumer;
import org.juxta.api.Job;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One step of a level-wise search, on one part of a collection. A pattern is the items of a bag in rising order, or the
 * canonical labels of an arrangement followed by its relations column by column. A thread-safe OSGi service.
 */
@ProviderType
public interface LevelCounter {
    /**
     * Counts the patterns of the next size that occur and whose smaller patterns are all frequent.
     *
     * @param task of bags or of related arrangements, with a least count of 1
     * @param frequent the patterns of each smaller size, from 1 up, that are frequent in the whole collection
     */
    void count(MiningTask task, List<List<int[]>> frequent, ObjLongConsumer<int[]> counts, Job job);

    /** The service that takes a {@link NeighbourTask} instead. */
    @ProviderType
    interface OfNeighbours extends LevelCounter {}
}
