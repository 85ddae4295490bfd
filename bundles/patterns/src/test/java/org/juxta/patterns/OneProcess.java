package org.juxta.patterns;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.cluster.Spread;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.mine.LevelCounter;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.miner.growth.near.PassCounter;
import org.juxta.miner.levelwise.PartCounter;
import org.juxta.toolkit.scenes.Packs;

/** A cluster that works on its parts here, one after another. */
record OneProcess(int slots, Job job) implements Cluster {
    private static final Map<Class<?>, Object> SERVICES = Map.of(
            Juxta.class, Searches.JUXTA,
            LevelCounter.class, new PartCounter(),
            LevelCounter.OfNeighbours.class, new PassCounter());

    SpreadScenes deal(SceneCollection scenes) {
        Spread<ScenePack> packs = spread(List.of(scenes))
                .<ScenePack>map((all, site) -> Packs.deal(scenes, slots, site))
                .regrouped(slots);
        List<Synopsis> parts = packs.<Synopsis>map((part, site) -> site.send(Synopsis.of(Packs.open(part))))
                .collect("reading");
        return new SpreadScenes(this, packs, Synopsis.sum(parts));
    }

    @Override
    public Path path(String name) {
        return Path.of(name);
    }

    @Override
    public int executors() {
        return 1;
    }

    @Override
    public <T> Spread<T> spread(List<T> items) {
        return new Parts<>(items.stream()
                .map(item -> new Part<>(job, new ArrayList<>(List.of(Map.entry(0, item))), new HashMap<>()))
                .toList());
    }

    private record Part<T>(Job job, List<Map.Entry<Integer, T>> items, Map<Object, Object> memory) implements Site<T> {
        @Override
        public <S> S service(Class<S> type) {
            return type.cast(SERVICES.get(type));
        }

        @Override
        public void send(int address, T item) {
            items.add(Map.entry(address, item));
        }

        @Override
        public <V> V remembered(Object key, Class<V> type, Supplier<V> maker) {
            return type.cast(memory.computeIfAbsent(key, unused -> maker.get()));
        }

        <O> Part<O> after(Errand<T, O> errand) {
            Part<O> next = new Part<>(job, new ArrayList<>(), memory);
            try {
                errand.run(items.stream().map(Map.Entry::getValue).toList(), next);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return next;
        }
    }

    private record Parts<T>(List<Part<T>> parts) implements Spread<T> {
        private Stream<Map.Entry<Integer, T>> items() {
            return parts.stream().flatMap(part -> part.items.stream());
        }

        @Override
        public <O> Spread<O> map(Errand<T, O> errand) {
            return new Parts<>(parts.stream().map(part -> part.after(errand)).toList());
        }

        @Override
        public Spread<T> regrouped(int count) {
            return new Parts<>(IntStream.range(0, count)
                    .mapToObj(number -> new Part<>(
                            parts.get(0).job,
                            items().filter(item -> item.getKey() % count == number)
                                    .toList(),
                            new HashMap<>()))
                    .toList());
        }

        @Override
        public Spread<T> kept() {
            return this;
        }

        @Override
        public List<T> collect(String stage) {
            return items().map(Map.Entry::getValue).toList();
        }
    }
}
