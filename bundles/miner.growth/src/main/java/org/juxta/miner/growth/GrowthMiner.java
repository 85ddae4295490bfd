package org.juxta.miner.growth;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.miner.growth.arrangement.ArrangementMining;
import org.juxta.miner.growth.bag.BagMining;
import org.juxta.miner.growth.near.NeighbourMining;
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
        return Optional.empty();
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        if (task instanceof NeighbourTask neighbours) {
            NeighbourMining.run(neighbours, sink, job);
        } else if (task instanceof ParticipationTask participation) {
            NeighbourMining.run(participation, sink, job);
        } else if (!(task instanceof BagTask bags)) {
            ArrangementMining.run((ArrangementTask) task, sink, job);
        } else if (bags.byOccurrences()
                || bags.sample().unitCount() < bags.sample().size()) {
            WeighedMining.run(bags, sink, job);
        } else {
            BagMining.run(bags, sink, job);
        }
    }
}
