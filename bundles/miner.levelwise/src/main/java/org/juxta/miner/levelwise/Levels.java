package org.juxta.miner.levelwise;

import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.juxta.api.Job;

/** The level-wise loop: propose candidates of one size, count them in one scan, keep the frequent ones, and go on. */
final class Levels {
    private record Worker(Tally tally, IntConsumer scanner) {}

    private Levels() {}

    /** Runs a search, and tells {@code finished} each size that has frequent patterns. */
    static void climb(Search search, Batches batches, int maxSize, Job job, IntConsumer finished) {
        for (int size = 1; size <= maxSize && mineLevel(search, batches, size, job); size++) {
            finished.accept(size);
        }
    }

    private static boolean mineLevel(Search search, Batches batches, int size, Job job) {
        job.check();
        Search.Proposal proposal = search.propose(size);
        int candidates = proposal.candidates();
        int frequent = candidates == 0 ? 0 : search.keepFrequent(size, count(search, batches, size, candidates, job));
        if (proposal.joined() > 0) {
            // One job may mine at several supports, as --top does, so the line names its own.
            job.note(String.format(
                    Locale.ROOT,
                    "size %d: %,d joined, %,d candidates, %,d frequent at %,d",
                    size,
                    proposal.joined(),
                    candidates,
                    frequent,
                    search.minCount(size)));
        }
        return frequent > 0;
    }

    static long[] count(Search search, Batches batches, int size, int candidates, Job job) {
        List<Worker> workers = job.parallel(
                "counting size " + size,
                batches.count(),
                () -> {
                    Tally tally = new Tally(candidates);
                    return new Worker(tally, search.scanner(size, tally));
                },
                (worker, batch) -> worker.scanner().accept(batch));
        return workers.stream()
                .map(Worker::tally)
                .reduce(Tally::absorb)
                .orElseThrow()
                .counts();
    }
}
