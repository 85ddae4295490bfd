package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.BagTask;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.mine.MiningTask;
import org.osgi.service.component.annotations.Component;

/** Apriori's step on a part of a collection. The smaller sizes are joined again, but not counted: they are known. */
@Component
public final class PartCounter implements LevelCounter {
    @Override
    public void count(MiningTask task, List<List<int[]>> frequent, ObjLongConsumer<int[]> counts, Job job) {
        Batches batches;
        Search search;
        if (task instanceof BagTask bags) {
            batches = new Batches(bags.sample());
            search = new BagSearch(bags, batches, job);
        } else {
            ArrangementTask arrangements = (ArrangementTask) task;
            batches = new Batches(arrangements.sample());
            search = new ArrangementSearch(new SceneView(arrangements), (ab, bc, ac) -> true, batches, job);
        }
        int size = frequent.size() + 1;
        int candidates = batches.count() > 0 && catchUp(search, frequent)
                ? search.propose(size).candidates()
                : 0;
        if (candidates > 0) {
            long[] found = Levels.count(search, batches, size, candidates, job);
            search.spell(
                    size,
                    candidate -> found[candidate] > 0,
                    (pattern, candidate) -> counts.accept(pattern, found[candidate]));
        }
    }

    /** Whether this part has anything frequent of each smaller size. */
    private static boolean catchUp(Search search, List<List<int[]>> frequent) {
        for (int size = 1; size <= frequent.size(); size++) {
            Set<IntList> known =
                    frequent.get(size - 1).stream().map(IntArrayList::wrap).collect(Collectors.toSet());
            long[] marks = new long[search.propose(size).candidates()];
            search.spell(
                    size,
                    candidate -> true,
                    (pattern, candidate) -> marks[candidate] = known.contains(IntArrayList.wrap(pattern)) ? 1 : 0);
            if (search.keepFrequent(size, marks) == 0) {
                return false;
            }
        }
        return true;
    }
}
