package org.juxta.patterns;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.descriptor.DescriptorColumn;
import org.juxta.toolkit.descriptor.DescriptorValues;
import org.juxta.toolkit.scenes.Packs;

/**
 * What an executor needs to see its part of a collection as one level of a search does.
 *
 * @param byShare whether the minimum support is a share
 */
record PartSearch(
        Synopsis whole,
        Choice model,
        Optional<Radius> radius,
        MetaRules.Resolved rules,
        List<DescriptorValues> descriptors,
        Counting counting,
        boolean bags,
        boolean byShare)
        implements Serializable {

    private static SceneCollection open(Iterable<ScenePack> packs, Synopsis whole, Site<?> site) {
        return site.remembered("scenes", SceneCollection.class, () -> Packs.open(packs, whole));
    }

    private Scope scope(Iterable<ScenePack> packs, Site<?> site) {
        SceneCollection scenes = open(packs, whole, site);
        Pairs pairs = site.remembered(model, Pairs.class, () -> {
            LeasedModel leased = site.service(Juxta.class).model(model, scenes, site.job());
            return radius.isPresent()
                    ? new Pairs.Near(leased.relate(scenes, radius.get()))
                    : new Pairs.All(leased.relate(scenes));
        });
        return new Scope(
                pairs,
                counting == Counting.UNITS ? Sample.byUnit(scenes) : Sample.byImage(scenes.sceneCount()),
                descriptors.stream()
                        .map(values -> DescriptorColumn.of(scenes, values))
                        .toList(),
                rules,
                MiningTask.ANY_SIZE);
    }

    /** What is frequent is not known here, so the space has a least count of 1. */
    private LocalSpace space(Iterable<ScenePack> packs, Optional<List<PairItems.Pair>> pairs, Site<?> site) {
        Totals none =
                counting == Counting.OCCURRENCES ? new OccurrenceTotals(Map.of(), site.job()) : new Totals.Fixed(0);
        return LocalSpace.of(scope(packs, site), bags, new Support(BigDecimal.ZERO, byShare), none, pairs, site.job());
    }

    /** Finds the values of one descriptor. */
    record ListValues(Synopsis whole, String key) implements Errand<ScenePack, DescriptorValues> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<DescriptorValues> site) {
            site.send(DescriptorValues.of(open(packs, whole, site), key));
        }
    }

    /** Counts the scenes for {@link OccurrenceTotals}. */
    record CountProfiles(PartSearch search, int adders) implements Errand<ScenePack, Batch> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Batch> site) {
            try (Shares shares = new Shares(adders, site)) {
                OccurrenceTotals.profile(search.scope(packs, site), site.job()).forEach(shares::add);
            }
        }
    }

    /** Counts the items {@code a REL b} of bags, as rows of their three numbers. */
    record CountPairs(PartSearch search, int adders) implements Errand<ScenePack, Batch> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Batch> site) {
            LocalSpace space = search.space(packs, Optional.empty(), site);
            try (Shares shares = new Shares(adders, site)) {
                space.offer(1, new LevelStep(space, 1, List.of(), site, (row, count) -> {
                    Item item = space.lexicon().item(row[0]);
                    if (item.code() != Item.NONE) {
                        shares.add(new int[] {item.label(), item.code(), item.otherLabel()}, count);
                    }
                }));
            }
        }
    }

    /** Counts the candidates of a size. */
    record CountPatterns(PartSearch search, List<PairItems.Pair> pairs, int size, List<Batch> frequent, int adders)
            implements Errand<ScenePack, Batch> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Batch> site) {
            LocalSpace space = search.space(packs, Optional.of(pairs), site);
            try (Shares shares = new Shares(adders, site)) {
                space.offer(1, new LevelStep(space, size, frequent, site, shares::add));
            }
        }
    }

    /** What no pattern exceeds. */
    record Bounds(long count, int size) implements Serializable {}

    record FindBounds(PartSearch search, List<PairItems.Pair> pairs) implements Errand<ScenePack, Bounds> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Bounds> site) {
            LocalSpace space = search.space(packs, Optional.of(pairs), site);
            site.send(new Bounds(space.mostCount(), space.mostSize()));
        }
    }
}
