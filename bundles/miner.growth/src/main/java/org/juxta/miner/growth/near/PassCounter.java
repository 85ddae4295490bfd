package org.juxta.miner.growth.near;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import org.juxta.api.Job;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.toolkit.arrangement.Arrangement;
import org.juxta.toolkit.arrangement.Canonicalizer;
import org.osgi.service.component.annotations.Component;

/** One {@link Pass} over a part of a collection. */
@Component
public final class PassCounter implements LevelCounter.OfNeighbours {
    @Override
    public void count(MiningTask given, List<List<int[]>> frequent, ObjLongConsumer<int[]> counts, Job job) {
        NeighbourTask task = (NeighbourTask) given;
        Canonicalizer canonical = new Canonicalizer(task.near().vocabulary());
        List<Candidates> smaller = new ArrayList<>();
        Set<Arrangement> parts = new HashSet<>();
        for (List<int[]> patterns : frequent) {
            int size = smaller.size() + 1;
            parts.clear();
            for (int[] pattern : patterns) {
                parts.add(canonical
                        .fromColumns(pattern, Arrays.copyOfRange(pattern, size, pattern.length), size)
                        .arrangement());
            }
            Candidates forms = new Candidates();
            parts.forEach(forms::add);
            smaller.add(forms);
        }
        Pass pass = new Pass(
                task.near(), false, task.excludedLabels(), task.excludedRelations(), smaller, parts, new Candidates());
        int[] found = pass.count(task.sample(), job);
        for (int number = 0; number < found.length; number++) {
            counts.accept(pass.candidates().form(number).labelsAndColumns(), found[number]);
        }
    }
}
