package org.example;

import org.juxta.api.mine.Miner;
import org.juxta.testkit.junit.MinerContract;

/** The base class adds a test for each law of miners, among them that it finds what brute force finds. */
class MyMinerTest extends MinerContract {
    @Override
    protected Miner miner() {
        return new MyMiner();
    }
}
