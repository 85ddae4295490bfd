package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.juxta.api.Job;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/** What one thread has tested and found. */
final class Haul {
    private final List<Candidate> candidates = new ArrayList<>();
    private long tests;

    void count(long more) {
        tests += more;
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
    }

    /** Runs a task for each of some items on the job's threads. */
    static <T> Tested of(Job job, String stage, List<T> items, BiConsumer<T, Haul> task) {
        List<Haul> hauls =
                job.parallel(stage, items.size(), Haul::new, (haul, index) -> task.accept(items.get(index), haul));
        return new Tested(
                hauls.stream().mapToLong(haul -> haul.tests).sum(),
                hauls.stream().flatMap(haul -> haul.candidates.stream()).toList());
    }
}
