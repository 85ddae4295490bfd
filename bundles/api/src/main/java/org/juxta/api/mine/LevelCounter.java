package org.juxta.api.mine;

import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import org.juxta.api.Job;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One step of a level-wise search, on one part of a collection. A pattern is the items of a bag in rising order, or the
 * canonical labels of an arrangement followed by its relations column by column. A thread-safe OSGi service.
 */
@ProviderType
public interface LevelCounter {
    /** The miner whose step this is. */
    String MINER = "apriori";

    /**
     * Counts the patterns of the task's largest size that occur and whose smaller patterns are all frequent.
     *
     * @param task of bags or of related arrangements, with a least count of 1
     */
    void count(MiningTask task, Predicate<int[]> isFrequent, ObjLongConsumer<int[]> counts, Job job);
}
