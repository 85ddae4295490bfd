package org.juxta.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedMiner;

/** A miner in the hands of one job. */
final class MinerLease implements LeasedMiner {
    private static final String DEFAULT_MINER = "growth";

    private final Catalogue catalogue;
    private final Registration<Miner> miner;
    private final Arguments arguments;
    private final Job job;

    MinerLease(Catalogue catalogue, Choice choice, Job job) {
        this.catalogue = catalogue;
        this.job = job;
        miner = catalogue.find(Kind.MINER, choice.name().orElse(DEFAULT_MINER));
        catalogue.requireTaken(choice.arguments(), Kind.MINER, miner.name(), List.of(miner));
        arguments = miner.lease(choice.arguments(), job);
    }

    @Override
    public String name() {
        return miner.name();
    }

    @Override
    public void mine(MiningTask task, PatternSink sink) {
        Optional<String> refusal = miner.call(job, () -> miner.extension().refusal(task));
        if (refusal.isPresent()) {
            throw new InputException("the miner " + name() + " " + refusal.get() + "; " + alternatives(task));
        }
        try {
            miner.extension().mine(task, arguments, sink, job);
        } catch (Throwable thrown) {
            throw miner.blame(thrown, job);
        }
        job.check();
    }

    private String alternatives(MiningTask task) {
        String names = catalogue.active(Kind.MINER).values().stream()
                .filter(other -> accepts(other, task))
                .map(Registration::name)
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "no installed miner can do this job" : "for this job use --miner " + names;
    }

    private static boolean accepts(Registration<Miner> other, MiningTask task) {
        try {
            return other.extension().refusal(task).isEmpty();
        } catch (RuntimeException | LinkageError e) {
            return false;
        }
    }
}
