package org.example;

import java.util.Arrays;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.Miner;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Sample;
import org.juxta.api.mine.Transactions;
import org.osgi.service.component.annotations.Component;

/** Mines bags depth first: each bag keeps the scenes that have it, and grows by items no lower than its last. */
@Component
public final class MyMiner implements Miner {
    @Override
    public String name() {
        return "my-name";
    }

    @Override
    public String description() {
        return "A plain depth-first miner of bags";
    }

    @Override
    public Optional<String> refusal(MiningTask task) {
        return task instanceof BagTask bags && !bags.byOccurrences()
                ? Optional.empty()
                : Optional.of("mines only bags, counted by images or units");
    }

    @Override
    public void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job) {
        BagTask bags = (BagTask) task;
        // One part for each first item keeps the output the same on any number of threads.
        job.parallel("mining", bags.transactions().itemCount(), item -> {
            try (PatternSink.Part part = sink.open(item)) {
                grow(bags, new int[] {item}, bags.sample(), part, job);
            }
        });
    }

    private static void grow(BagTask task, int[] bag, Sample candidates, PatternSink.Part part, Job job) {
        job.check();
        int last = bag[bag.length - 1];
        long needed = Arrays.stream(bag).filter(item -> item == last).count();
        Sample scenes = candidates.where(scene -> times(task.transactions(), scene, last) >= needed);
        int count = scenes.unitCount();
        if (count < task.minCount(bag.length)) {
            return;
        }
        part.bag(bag, bag.length, count);
        for (int item = last; item < task.transactions().itemCount() && bag.length < task.maxSize(); item++) {
            int[] larger = Arrays.copyOf(bag, bag.length + 1);
            larger[bag.length] = item;
            grow(task, larger, scenes, part, job);
        }
    }

    private static int times(Transactions transactions, int scene, int item) {
        for (int entry = transactions.start(scene); entry < transactions.end(scene); entry++) {
            if (transactions.item(entry) == item) {
                return transactions.times(entry);
            }
        }
        return 0;
    }
}
