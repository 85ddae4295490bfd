package org.juxta.miner.levelwise;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.osgi.service.component.annotations.Component;

/** 9DLT-Miner: Apriori, with the model's composition table as the complementary matrix that rules out joins. */
@Component
public final class NineDltMiner implements Miner {
    static final Parameter<Boolean> PARENTS_FIRST = Parameter.flag(
            "parents-first", "Mine the parent relations first (9dlt for 17dlt), then the model's own in one more scan");

    private final Miner apriori = new AprioriMiner();

    @Override
    public String name() {
        return "9dlt-miner";
    }

    @Override
    public String description() {
        return "Level by level, pruning by the model's composition table and by sub-patterns";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(PARENTS_FIRST);
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        return apriori.refusal(task);
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        if (arguments.get(PARENTS_FIRST)) {
            if (task instanceof ArrangementTask arrangements) {
                ParentVocabulary parents =
                        new ParentVocabulary(arrangements.related().vocabulary());
                if (parents.isCoarser()) {
                    Refinement.mine(arrangements, parents, sink, job);
                    return;
                }
            }
            job.note("--parents-first has no effect: it needs arrangements whose relations have parents, as in 17dlt");
        }
        if (task instanceof ArrangementTask arrangements) {
            ArrangementSearch.mine(
                    arrangements, arrangements.related().vocabulary().composition(), sink, job);
        } else {
            apriori.mine(task, arguments, sink, job);
        }
    }
}
