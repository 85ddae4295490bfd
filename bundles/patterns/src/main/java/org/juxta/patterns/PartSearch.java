package org.juxta.patterns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.PatternSink;
import org.juxta.api.mine.Sample;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedMiner;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.scenes.Packs;

/** What an executor needs to see its part of a collection as one level of a search does. */
record PartSearch(Synopsis whole, Choice model, MetaRules.Resolved rules, boolean byUnits) implements Serializable {
    /** Patterns, as a {@link LevelCounter} spells them, with their counts. */
    static final class Counts implements Serializable {
        private static final long serialVersionUID = 1L;

        private final IntArrayList numbers = new IntArrayList();
        private final LongArrayList counts = new LongArrayList();

        void add(int[] pattern, long count) {
            numbers.addElements(numbers.size(), pattern);
            counts.add(count);
        }

        void forEach(ObjLongConsumer<IntList> action) {
            for (int at = 0; at < counts.size(); at++) {
                int length = numbers.size() / counts.size();
                action.accept(new IntArrayList(numbers.elements(), at * length, length), counts.getLong(at));
            }
        }
    }

    private Space space(Iterable<ScenePack> packs, int size, Site<?> site) {
        SceneCollection scenes = site.remembered(SceneCollection.class, () -> Packs.open(packs, whole));
        Pairs pairs = new Pairs.All(
                site.service(Juxta.class).model(model, scenes, site.job()).relate(scenes));
        Sample sample = byUnits ? Sample.byUnit(scenes) : Sample.byImage(scenes.sceneCount());
        Scope scope = new Scope(pairs, sample, List.of(), rules, size);
        return pairs.isUnrelated()
                ? new BagSpace(scope, Support.count(1), new Totals.Fixed(sample.unitCount()), false, site.job())
                : new ArrangementSpace(scope);
    }

    /** Counts the candidates of a size, and sends each to the one of so many parts that adds up its counts. */
    record Count(PartSearch search, int size, List<Counts> smaller, int parts) implements Errand<ScenePack, Counts> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Counts> site) {
            Set<IntList> frequent = new HashSet<>();
            smaller.forEach(counts -> counts.forEach((pattern, count) -> frequent.add(pattern)));
            Map<Integer, Counts> shares = new HashMap<>();
            LeasedMiner step = new Step(task -> site.service(LevelCounter.class)
                    .count(
                            task,
                            pattern -> frequent.contains(IntArrayList.wrap(pattern)),
                            (pattern, count) -> shares.computeIfAbsent(
                                            Math.floorMod(Arrays.hashCode(pattern), parts), part -> new Counts())
                                    .add(pattern, count),
                            site.job()));
            Harvest.Wish wish = new Harvest.Wish(false, false, false);
            search.space(packs, size, site).mine(1, new Harvest(step, site.job(), wish, batch -> {}, batch -> {}));
            shares.forEach(site::send);
        }
    }

    /** Takes the task that a space would give a miner. */
    private record Step(Consumer<MiningTask> work) implements LeasedMiner {
        @Override
        public String name() {
            return LevelCounter.MINER;
        }

        @Override
        public void mine(MiningTask task, PatternSink sink) {
            work.accept(task);
        }
    }

    /** Adds up counts, and keeps the frequent patterns. */
    record Sum(long least) implements Errand<Counts, Counts> {
        @Override
        public void run(Iterable<Counts> shares, Site<Counts> site) {
            Map<IntList, Long> sums = new HashMap<>();
            shares.forEach(share -> share.forEach((pattern, count) -> sums.merge(pattern, count, Long::sum)));
            Counts frequent = new Counts();
            sums.forEach((pattern, count) -> {
                if (count >= least) {
                    frequent.add(pattern.toIntArray(), count);
                }
            });
            site.send(frequent);
        }
    }

    /** Finds the size that no pattern of a part exceeds. */
    record Largest(PartSearch search) implements Errand<ScenePack, Integer> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Integer> site) {
            site.send(search.space(packs, 1, site).mostSize());
        }
    }
}
