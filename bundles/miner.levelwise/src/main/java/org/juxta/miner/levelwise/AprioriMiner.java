package org.juxta.miner.levelwise;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.PatternSink;
import org.osgi.service.component.annotations.Component;

/** Agrawal and Srikant's Apriori, for bags and arrangements: it prunes by sub-patterns alone. */
@Component
public final class AprioriMiner implements Miner {
    @Override
    public String name() {
        return "apriori";
    }

    @Override
    public String description() {
        return "Level by level, pruning by sub-patterns";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        if (task instanceof NeighbourTask) {
            return Optional.of("mines no arrangements within a --radius");
        }
        return task instanceof ArrangementTask || (task instanceof BagTask bags && !bags.byOccurrences())
                ? Optional.empty()
                : Optional.of("counts images or units only");
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        if (task instanceof ArrangementTask arrangements) {
            ArrangementSearch.mine(arrangements, (ab, bc, ac) -> true, sink, job);
        } else {
            BagSearch.mine((BagTask) task, sink, PatternSink.Part::bag, job);
        }
    }
}
