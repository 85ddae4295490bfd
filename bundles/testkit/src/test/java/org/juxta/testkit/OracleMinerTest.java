package org.juxta.testkit;

import org.juxta.api.mine.Miner;
import org.juxta.testkit.junit.MinerContract;

class OracleMinerTest extends MinerContract {
    @Override
    protected Miner miner() {
        return new OracleMiner();
    }
}
