package org.juxta.miner.growth;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.arrangement.ArrangementMining;
import org.juxta.miner.growth.bag.BagMining;
import org.juxta.miner.growth.weighed.WeighedMining;
import org.osgi.service.component.annotations.Component;

/** The default miner. */
@Component
public final class GrowthMiner implements Miner {
    @Override
    public String name() {
        return "growth";
    }

    @Override
    public String description() {
        return "Depth-first growth of arrangements and bags, on all cores";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        return task instanceof ArrangementTask || task instanceof BagTask
                ? Optional.empty()
                : Optional.of("mines arrangements and bags only");
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        if (!(task instanceof BagTask bags)) {
            ArrangementMining.run((ArrangementTask) task, sink, job);
        } else if (bags.byOccurrences()
                || bags.sample().unitCount() < bags.sample().size()) {
            WeighedMining.run(bags, sink, job);
        } else {
            BagMining.run(bags, sink, job);
        }
    }
}
