package org.juxta.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.PatternSink;

/** A lawful miner, for tests to break one piece at a time. */
class OracleMiner implements Miner {
    @Override
    public String name() {
        return "oracle";
    }

    @Override
    public String description() {
        return "Brute force";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        return task instanceof ParticipationTask ? Optional.of("does not know the weakest position") : Optional.empty();
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        List<Map.Entry<Found, Long>> patterns = new ArrayList<>(find(task, sink).entrySet());
        try (PatternSink.Part part = sink.open(0)) {
            give(patterns, task, part, job);
        }
    }

    Map<Found, Long> find(MiningTask task, PatternSink sink) {
        return BruteForce.mine(task);
    }

    void give(List<Map.Entry<Found, Long>> patterns, MiningTask task, PatternSink.Part part, Job job) {
        for (Map.Entry<Found, Long> pattern : patterns) {
            job.check();
            int[] labels =
                    pattern.getKey().labels().stream().mapToInt(label -> label).toArray();
            int[] relations =
                    pattern.getKey().relations().stream().mapToInt(code -> code).toArray();
            if (task instanceof BagTask) {
                part.bag(labels, labels.length, pattern.getValue());
            } else {
                part.arrangement(labels, relations, labels.length, pattern.getValue());
            }
        }
    }
}
