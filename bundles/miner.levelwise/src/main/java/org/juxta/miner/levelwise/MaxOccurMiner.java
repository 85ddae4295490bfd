package org.juxta.miner.levelwise;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.PatternSink;
import org.osgi.service.component.annotations.Component;

/** MaxOccur: Apriori for bags with recurrent items, which can count how often a bag fits into each scene. */
@Component
public final class MaxOccurMiner implements Miner {
    @Override
    public String name() {
        return "maxoccur";
    }

    @Override
    public String description() {
        return "Bags with recurrent items, level by level, by images, units or occurrences";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        if (task instanceof ParticipationTask) {
            return Optional.of("does not count participation");
        }
        if (task instanceof NeighbourTask) {
            return Optional.of("mines bags only, not arrangements within a --radius");
        }
        return task instanceof BagTask ? Optional.empty() : Optional.of("mines bags only (--bag or --model none)");
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        BagSearch.mine((BagTask) task, sink, PatternSink.Part::bag, job);
    }
}
