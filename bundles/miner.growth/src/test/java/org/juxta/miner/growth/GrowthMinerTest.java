package org.juxta.miner.growth;

import org.juxta.api.mine.Miner;
import org.juxta.testkit.junit.MinerContract;

class GrowthMinerTest extends MinerContract {
    @Override
    protected Miner miner() {
        return new GrowthMiner();
    }
}
