package org.juxta.api.pipeline;

import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.osgi.annotation.versioning.ProviderType;

/** One version of a miner for the length of one job. Never keep it beyond that. */
@ProviderType
public interface LeasedMiner {
    String name();

    /**
     * Runs the miner.
     *
     * @throws org.juxta.api.InputException if it refuses the task; the message names the miners that accept it
     */
    void mine(MiningTask task, PatternSink sink);
}
