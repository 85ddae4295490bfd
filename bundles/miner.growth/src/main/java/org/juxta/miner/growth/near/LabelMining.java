package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.mine.Participation;
import org.juxta.api.mine.ParticipationTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Transactions;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.arrangement.Arrangement;

/**
 * Participation of labels alone. In a scene that has a bag of labels, every object with one of them takes part, so the
 * search adds up multiplicities, depth first, and never looks at a group of objects.
 */
final class LabelMining {
    private final ParticipationTask task;
    private final Participation shares;
    private final Transactions scenes;
    private final Job job;

    private LabelMining(ParticipationTask task, Job job) {
        this.task = task;
        this.job = job;
        shares = new Participation(task.scenes());
        Transactions.Builder builder = new Transactions.Builder();
        for (int at = 0; at < task.sample().size(); at++) {
            Scene scene = task.scenes().scene(task.sample().scene(at));
            int[] labels = IntStream.range(0, scene.size())
                    .map(scene::label)
                    .filter(label -> !task.excludedLabels().contains(label))
                    .toArray();
            builder.add(labels, labels.length);
        }
        scenes = builder.build();
    }

    static void run(ParticipationTask task, PatternSink sink, Job job) {
        LabelMining mining = new LabelMining(task, job);
        int[] none = {};
        IntList all = IntArrayList.toList(IntStream.range(0, task.sample().size()));
        List<Int2ObjectMap.Entry<IntList>> firsts =
                List.copyOf(mining.extensions(none, all).int2ObjectEntrySet());
        job.parallel("mining", firsts.size(), at -> {
            try (PatternSink.Part out = sink.open(at)) {
                mining.grow(none, firsts.get(at), out);
            }
        });
    }

    /** The scenes that have a bag and one more label, by that label. Labels never fall along a bag. */
    private Int2ObjectMap<IntList> extensions(int[] bag, IntList holders) {
        int last = bag.length == 0 ? -1 : bag[bag.length - 1];
        long taken = Arrays.stream(bag).filter(label -> label == last).count();
        Int2ObjectMap<IntList> byLabel = new Int2ObjectOpenHashMap<>();
        holders.forEach((int scene) -> {
            for (int entry = scenes.start(scene); entry < scenes.end(scene); entry++) {
                int label = scenes.item(entry);
                if (label > last || (label == last && scenes.times(entry) > taken)) {
                    byLabel.computeIfAbsent(label, (int any) -> new IntArrayList())
                            .add(scene);
                }
            }
        });
        return new Int2ObjectAVLTreeMap<>(byLabel);
    }

    private void grow(int[] smaller, Int2ObjectMap.Entry<IntList> extension, PatternSink.Part out) {
        job.check();
        int[] bag = Arrays.copyOf(smaller, smaller.length + 1);
        bag[smaller.length] = extension.getIntKey();
        int[] counts = counts(bag, extension.getValue());
        int weakest = 0;
        for (int at = 0; at < bag.length; at++) {
            if (counts[at] < task.minCounts().get(bag[at])) {
                return;
            }
            weakest = shares.compare(bag[at], counts[at], bag[weakest], counts[weakest]) < 0 ? at : weakest;
        }
        int[] labels = bag.clone();
        labels[weakest] = bag[0];
        labels[0] = bag[weakest];
        out.arrangement(labels, new int[Arrangement.pairs(bag.length)], bag.length, counts[weakest]);
        if (bag.length < task.maxSize()) {
            extensions(bag, extension.getValue()).int2ObjectEntrySet().forEach(next -> grow(bag, next, out));
        }
    }

    private int[] counts(int[] bag, IntList holders) {
        int[] counts = new int[bag.length];
        holders.forEach((int scene) -> {
            int entry = scenes.start(scene);
            for (int at = 0; at < bag.length; at++) {
                while (scenes.item(entry) < bag[at]) {
                    entry++;
                }
                counts[at] += scenes.times(entry);
            }
        });
        return counts;
    }
}
