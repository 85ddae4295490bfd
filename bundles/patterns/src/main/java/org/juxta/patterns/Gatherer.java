package org.juxta.patterns;

import org.juxta.api.mine.MiningTask;

/** Takes the work that a {@link LocalSpace} breaks into. */
interface Gatherer {
    /** Has a task mined, whose patterns also have these descriptors. */
    void gather(MiningTask task, int... descriptors);

    /** Takes the arrangement of no objects with these descriptors, and tells whether to look for larger ones. */
    boolean gatherAlone(int[] descriptors, long count);
}
