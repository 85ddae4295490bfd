package org.juxta.patterns;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternSummary;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedMiner;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.descriptor.DescriptorColumn;
import org.juxta.toolkit.descriptor.DescriptorValues;

/** One query from start to end. It is checked, and its extensions are leased, before any pattern is given. */
final class Search {
    private static final int USUAL_MAX_SIZE = 3;

    private final SceneCollection scenes;
    private final PatternQuery query;
    private final Job job;
    private final List<Levels.Wanted> wanted;
    private final List<LeasedModel> models;
    private final List<MetaRules.Resolved> rules;
    private final Optional<SpreadScenes> spread;
    private final LeasedMiner miner;
    private final Sample sample;
    private final List<DescriptorValues> values;
    private final List<DescriptorColumn> columns;
    private final int maxSize;

    /** The patterns given so far that another level could find again. */
    private final Set<String> shared = new HashSet<>();

    private long patterns;
    private boolean cut;

    Search(Juxta juxta, SceneCollection scenes, Optional<SpreadScenes> spread, PatternQuery query, Job job) {
        this.scenes = scenes;
        this.spread = spread;
        this.query = query;
        this.job = job;
        wanted = Levels.of(query);
        models = wanted.stream()
                .map(level -> juxta.model(level.model(), scenes, job))
                .toList();
        rules = Levels.resolve(
                query.metaRules(),
                scenes.labels(),
                models.stream().map(LeasedModel::vocabulary).toList());
        miner = juxta.miner(spread.isPresent() ? SpreadSpace.minerOf(query) : query.miner(), job);
        Conflicts.refuse(query, scenes, !models.get(0).vocabulary().equals(Vocabulary.NONE));
        sample = query.counting() == Counting.UNITS ? Sample.byUnit(scenes) : Sample.byImage(scenes.sceneCount());
        values = query.descriptors().stream().map(this::valuesOf).toList();
        columns = values.stream()
                .map(column -> DescriptorColumn.of(scenes, column))
                .toList();
        maxSize = query.maxSize().orElse(scenes.hasShapes() ? USUAL_MAX_SIZE : MiningTask.ANY_SIZE);
    }

    private DescriptorValues valuesOf(String key) {
        return spread.map(whole -> DescriptorValues.sum(whole.packs()
                        .map(new PartSearch.ListValues(whole.synopsis(), key))
                        .collect("listing " + key)))
                .orElseGet(() -> DescriptorValues.of(scenes, key));
    }

    private Optional<SpreadSpace> spreadSpace(int level, Scope scope) {
        Support least = wanted.get(level).plan().least();
        return spread.map(whole -> {
            PartSearch part = new PartSearch(
                    whole.synopsis(),
                    wanted.get(level).model(),
                    query.radius(),
                    scope.rules(),
                    values,
                    query.counting(),
                    query.bags(),
                    least.isShare());
            return new SpreadSpace(whole, part, scope, least, job);
        });
    }

    /** Gives the receiver the patterns, from one thread at a time. With {@code countsOnly} it may not get them all. */
    Search run(boolean countsOnly, BiConsumer<Level, Batch> receiver) {
        List<Commonest.Entry> commonest = new ArrayList<>();
        for (int at = 0; at < wanted.size(); at++) {
            Scope scope = new Scope(relate(at), sample, columns, rules.get(at), maxSize);
            Level level = new Level(wanted.get(at).plan(), scope, query, miner, spreadSpace(at, scope), job);
            if (query.top().isPresent()) {
                Commonest search = new Commonest(level, query.top().getAsInt());
                commonest.addAll(Levels.findsOwnThreshold(query) ? search.search() : search.atThreshold());
            } else {
                giveAll(level, at, countsOnly, receiver);
            }
            cut |= level.wasCut();
        }
        commonest.stream()
                .sorted(Commonest.ORDER)
                .filter(entry -> shared.add(entry.text()))
                .limit(query.top().orElse(0))
                .forEachOrdered(entry -> give(entry.level(), entry.level().capped(entry.row()), receiver));
        return this;
    }

    private Pairs relate(int level) {
        LeasedModel model = models.get(level);
        boolean byObjects = query.counting() == Counting.PARTICIPATION;
        if (query.radius().isPresent() || (byObjects && !model.vocabulary().equals(Vocabulary.NONE))) {
            if (query.refines()) {
                job.note("--refine has no effect with --radius or --count participation");
            }
            return new Pairs.Near(model.relate(scenes, query.radius().orElse(Radius.ANY)));
        }
        if (query.refines() && spread.isPresent()) {
            job.note("--refine has no effect with --spark");
        }
        if (!query.refines() || spread.isPresent()) {
            return new Pairs.All(model.relate(scenes));
        }
        // The total of occurrences takes in the rarest items too.
        long leastCount = query.counting() == Counting.OCCURRENCES
                ? 1
                : wanted.get(level).plan().least().leastOf(sample.unitCount());
        return new Pairs.All(Refinement.relate(model, scenes, sample, leastCount, job));
    }

    private void giveAll(Level level, int at, boolean countsOnly, BiConsumer<Level, Batch> receiver) {
        boolean alone = wanted.size() == 1;
        Batch.Test isOwn = level.space().hasRelation(alone ? Set.of() : ownRelations(at));
        Spelling spelling = level.spelling();
        Batch.Test isNew = (batch, row) ->
                isOwn.holds(batch, row) || shared.add(spelling.of(batch, row).text());
        long tallied =
                level.run(level.leastCount(), countsOnly && alone && !level.hasMaxSupport(), unused -> {}, batch -> {
                    Batch capped = level.capped(batch);
                    give(level, alone ? capped : capped.where(isNew), receiver);
                });
        patterns += tallied;
    }

    /** The codes of a level whose names no other level has. */
    private Set<Integer> ownRelations(int level) {
        Vocabulary vocabulary = models.get(level).vocabulary();
        Set<String> others = IntStream.range(0, models.size())
                .filter(other -> other != level)
                .boxed()
                .flatMap(other -> models.get(other).vocabulary().names().stream())
                .collect(Collectors.toSet());
        return IntStream.range(0, vocabulary.size())
                .filter(code -> !others.contains(vocabulary.name(code)))
                .boxed()
                .collect(Collectors.toSet());
    }

    private void give(Level level, Batch batch, BiConsumer<Level, Batch> receiver) {
        if (batch.size() > 0) {
            patterns += batch.size();
            receiver.accept(level, batch);
        }
    }

    /** Ends a search whose patterns have all arrived. */
    PatternSummary summary() {
        job.check();
        String model = models.get(0).name();
        String bounds =
                wanted.stream().map(level -> describe(level.plan().least())).collect(Collectors.joining(", "));
        job.note(String.format(
                Locale.ROOT,
                "%,d pattern%s; model %s, miner %s%s",
                patterns,
                patterns == 1 ? "" : "s",
                model + query.radius().map(radius -> ", radius " + radius).orElse(""),
                miner.name()
                        + spread.map(whole -> " " + whole.cluster().inWords()).orElse(""),
                Levels.findsOwnThreshold(query) && query.minSupport().isEmpty() ? "" : ", minimum support " + bounds));
        if (cut) {
            job.note("cut at --max-size " + maxSize + ": larger patterns may be frequent too");
        }
        return new PatternSummary(patterns, model, miner.name(), cut);
    }

    private String describe(Support least) {
        if (query.counting() == Counting.PARTICIPATION) {
            return least + " of each label's objects";
        }
        if (query.counting() == Counting.OCCURRENCES) {
            return least + (least.isShare() ? " of the occurrences" : "");
        }
        long total =
                spread.map(whole -> SpreadSpace.total(whole, query.counting())).orElse((long) sample.unitCount());
        String things = query.counting().name().toLowerCase(Locale.ROOT);
        return String.format(Locale.ROOT, "%,d of %,d %s", least.leastOf(total), total, things);
    }
}
