package org.juxta.testkit.junit;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.Miner;
import org.juxta.testkit.ExtensionLaws;
import org.juxta.testkit.MinerLaws;
import org.juxta.testkit.MiningModel;
import org.osgi.annotation.versioning.ConsumerType;

/** Extend this to hold a miner to its {@linkplain MinerLaws laws}. */
@ConsumerType
public abstract class MinerContract {
    /** The miner to test. */
    protected abstract Miner miner();

    /** The arguments to try: by default none, and a few small values of each parameter. */
    protected List<Arguments> arguments() {
        return ExtensionLaws.usualArguments(miner());
    }

    /** The models to mine arrangements under. */
    protected List<MiningModel> models() {
        return MiningModel.standard();
    }

    /** One test for each law. */
    @TestFactory
    public final Stream<DynamicTest> keepsTheLaws() {
        return LawTests.of(MinerLaws.of(miner(), arguments(), models()));
    }
}
