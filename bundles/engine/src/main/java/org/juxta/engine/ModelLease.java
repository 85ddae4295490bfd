package org.juxta.engine;

import java.util.List;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.near.SpatialIndex;

/** A model, or a product of models, in the hands of one job. */
final class ModelLease implements LeasedModel {
    private static final String DEFAULT_MODEL = "cover+compass";

    private final String name;
    private final RelationCache.Key key;
    private final RelationCache cache;
    private final Job job;
    private Vocabulary vocabulary = Vocabulary.NONE;
    private Relator relator = (a, b, frame) -> 0;

    private ModelLease(String name, RelationCache.Key key, RelationCache cache, Job job) {
        this.name = name;
        this.key = key;
        this.cache = cache;
        this.job = job;
    }

    static LeasedModel open(Catalogue catalogue, Choice choice, SceneCollection scenes, RelationCache cache, Job job) {
        String name = choice.name().orElseGet(() -> defaultFor(scenes, job));
        List<Registration<RelationModel>> factors = Stream.of(name.split("\\+", -1))
                .filter(factor -> !factor.equals(NONE))
                .map(factor -> catalogue.find(Kind.RELATION, factor))
                .toList();
        catalogue.requireTaken(choice.arguments(), Kind.RELATION, name, factors);
        if (!factors.isEmpty() && !scenes.hasShapes()) {
            throw new InputException(
                    "the model " + name + " needs shapes, which this input's objects lack; use --model " + NONE);
        }
        RelationCache.Key key =
                new RelationCache.Key(factors.stream().map(Registration::serial).toList(), choice.arguments());
        ModelLease lease = new ModelLease(name, key, cache, job);
        factors.forEach(factor -> lease.multiplyBy(factor, factor.lease(choice.arguments(), job)));
        return lease;
    }

    private static String defaultFor(SceneCollection scenes, Job job) {
        if (scenes.hasShapes() && scenes.hasExtendedShapes()) {
            return DEFAULT_MODEL;
        }
        if (!scenes.labels().isEmpty()) {
            job.note((scenes.hasShapes() ? "every object is a point" : "the objects have no shapes")
                    + ", so the model is " + NONE + ": only labels count");
        }
        return NONE;
    }

    private void multiplyBy(Registration<RelationModel> factor, Arguments arguments) {
        CheckedRelator checked = factor.call(job, () -> new CheckedRelator(factor, arguments, job));
        boolean first = vocabulary.equals(Vocabulary.NONE);
        relator = first
                ? checked
                : new ProductRelator(relator, checked, checked.vocabulary().size());
        vocabulary = first ? checked.vocabulary() : vocabulary.times(checked.vocabulary());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Vocabulary vocabulary() {
        return vocabulary;
    }

    @Override
    public Relator relator() {
        return relator;
    }

    @Override
    public RelatedScenes relate(SceneCollection scenes) {
        job.check();
        if (vocabulary.equals(Vocabulary.NONE)) {
            return RelatedScenes.unrelated(scenes);
        }
        return cache.get(key, scenes, () -> relateAll(scenes));
    }

    private RelatedScenes relateAll(SceneCollection scenes) {
        long pairs = 0;
        for (Scene scene : scenes.scenes()) {
            pairs += RelatedScenes.pairCount(scene);
        }
        String advice = "the relations of all pairs of objects do not fit in memory; add --radius";
        if (pairs * Short.BYTES > Runtime.getRuntime().maxMemory()) {
            throw Job.tooLarge(advice);
        }
        return job.withinMemory(
                advice, () -> RelatedScenes.of(scenes, vocabulary, new StoppableRelator(relator, job), job));
    }

    @Override
    public NeighbourScenes relate(SceneCollection scenes, Radius radius) {
        NeighbourScenes near = SpatialIndex.neighbours(scenes, radius, job);
        return vocabulary.equals(Vocabulary.NONE)
                ? near
                : job.withinMemory(SpatialIndex.advice(radius), () -> near.related(vocabulary, relator, job));
    }
}
