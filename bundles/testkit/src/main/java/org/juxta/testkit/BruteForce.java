package org.juxta.testkit;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.ParticipationTask;

/** Mines by the definitions alone, with nothing in common with any miner. For small tasks only. */
public final class BruteForce {
    private BruteForce() {}

    /** Every frequent pattern of a task, with its count. */
    public static Map<Found, Long> mine(MiningTask task) {
        if (task instanceof BagTask bags) {
            return bags(bags);
        }
        Groups groups = Groups.of(task);
        if (task instanceof ParticipationTask participation) {
            Map<Found, Long> counts = new LinkedHashMap<>();
            groups.byParticipation(participation.minCounts())
                    .forEach((found, share) -> counts.put(found, share.count()));
            return counts;
        }
        return groups.byUnits(
                task instanceof NeighbourTask near ? near.minCount() : ((ArrangementTask) task).minCount());
    }

    /** Those of a task's frequent bags that no larger one among them equals in count. */
    public static Map<Found, Long> closed(Map<Found, Long> frequentBags) {
        Map<Found, Long> closed = new LinkedHashMap<>(frequentBags);
        frequentBags.forEach((bag, count) -> bag.subBags().forEach(part -> closed.remove(part, count)));
        return closed;
    }

    private static Map<Found, Long> bags(BagTask task) {
        Map<Found, Map<Integer, Long>> fitsByUnit = new LinkedHashMap<>();
        for (int at = 0; at < task.sample().size(); at++) {
            int unit = task.sample().unit(at);
            int scene = task.sample().scene(at);
            subBags(
                    task,
                    task.transactions().start(scene),
                    task.transactions().end(scene),
                    new int[0],
                    Long.MAX_VALUE,
                    (bag, fits) -> fitsByUnit
                            .computeIfAbsent(bag, key -> new HashMap<>())
                            .merge(unit, fits, Long::sum));
        }
        Map<Found, Long> frequent = new LinkedHashMap<>();
        fitsByUnit.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> entry.getKey().size()))
                .forEachOrdered(entry -> {
                    Found bag = entry.getKey();
                    Collection<Long> fits = entry.getValue().values();
                    long count = task.byOccurrences() ? fits.stream().reduce(0L, Long::sum) : fits.size();
                    if (count >= task.minCount(bag.size())
                            && (bag.size() == 1 || bag.subBags().allMatch(frequent::containsKey))) {
                        frequent.put(bag, count);
                    }
                });
        return frequent;
    }

    /** Visits each bag that adds to the chosen items from these entries, with how often it fits into the scene. */
    private static void subBags(
            BagTask task, int from, int end, int[] chosen, long fits, BiConsumer<Found, Long> visitor) {
        for (int entry = from; entry < end; entry++) {
            int times = task.transactions().times(entry);
            for (int taken = 1; taken <= times && chosen.length + taken <= task.maxSize(); taken++) {
                int[] items = Arrays.copyOf(chosen, chosen.length + taken);
                Arrays.fill(
                        items, chosen.length, items.length, task.transactions().item(entry));
                long fewer = Math.min(fits, times / taken);
                visitor.accept(Found.bag(items), fewer);
                subBags(task, entry + 1, end, items, fewer, visitor);
            }
        }
    }
}
