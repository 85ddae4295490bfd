package org.juxta.patterns;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.juxta.api.Job;
import org.juxta.api.mine.Sample;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.Estimates;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

/**
 * Progressive refinement. Each rough view bounds the support of every item {@code a REL b} from above. A pair that can
 * only be a rare item is in no frequent pattern, so it is looked at no more and keeps one of those rare relations. Only
 * pairs that are still open after the last view are related exactly. Frequent patterns and their counts stay the same.
 */
final class Refinement implements Relator {
    private static final int[] UNSEEN = {};

    private final SceneCollection scenes;
    private final Vocabulary vocabulary;
    private final Relator relator;
    private final Job job;

    /** For each scene and pair, the codes that it may have. With just one, it is closed. */
    private final int[][][] possible;

    private final LongAdder dropped = new LongAdder();
    private final LongAdder exact = new LongAdder();

    private interface PairVisitor {
        void visit(int pair, int a, int b);
    }

    private Refinement(LeasedModel model, SceneCollection scenes, Job job) {
        this.scenes = scenes;
        this.vocabulary = model.vocabulary();
        this.relator = model.relator();
        this.job = job;
        possible = new int[scenes.sceneCount()][][];
        for (Scene scene : scenes.scenes()) {
            possible[scene.index()] = new int[RelatedScenes.pairCount(scene)][];
            Arrays.fill(possible[scene.index()], UNSEEN);
        }
    }

    /** Relations that are true for every pair that a pattern in at least so many of the sample's units can hold. */
    static RelatedScenes relate(LeasedModel model, SceneCollection scenes, Sample sample, long leastCount, Job job) {
        int stages = model.relator().roughStages();
        if (stages == 0) {
            job.note("nothing to refine: as it is set, the model " + model.name() + " has no rough views");
            return model.relate(scenes);
        }
        Refinement refinement = new Refinement(model, scenes, job);
        for (int stage = 0; stage < stages; stage++) {
            refinement.look(stage);
            refinement.dropRare(refinement.bounds(sample), leastCount);
        }
        RelatedScenes related = RelatedScenes.of(scenes, model.vocabulary(), refinement, job);
        long pairs =
                Arrays.stream(refinement.possible).mapToLong(one -> one.length).sum();
        long dropped = refinement.dropped.sum();
        long exact = refinement.exact.sum();
        job.note(String.format(
                Locale.ROOT,
                "of %,d pairs, rough views settled %,d and showed %,d to be rare; %,d were related exactly",
                pairs,
                pairs - dropped - exact,
                dropped,
                exact));
        return related;
    }

    private static void forEachPair(Scene scene, PairVisitor visitor) {
        for (int a = 0, pair = 0; a < scene.size(); a++) {
            for (int b = a + 1; b < scene.size(); b++) {
                visitor.visit(pair++, a, b);
            }
        }
    }

    private void look(int stage) {
        job.parallel("refining", possible.length, index -> {
            int[][] codes = possible[index];
            if (codes.length > 0) {
                Scene scene = scenes.scene(index);
                Estimates estimates = relator.estimate(scene, stage);
                forEachPair(scene, (pair, a, b) -> {
                    if (codes[pair].length != 1) {
                        codes[pair] = estimates.possible(a, b);
                    }
                });
            }
        });
    }

    /** For each item, the units in which some pair may be it. */
    private Long2IntOpenHashMap bounds(Sample sample) {
        Long2IntOpenHashMap bounds = new Long2IntOpenHashMap();
        LongSet inUnit = new LongOpenHashSet();
        for (int at = 0; at < sample.size(); at++) {
            job.check();
            if (at > 0 && sample.unit(at) != sample.unit(at - 1)) {
                inUnit.clear();
            }
            Scene scene = scenes.scene(sample.scene(at));
            forEachPair(scene, (pair, a, b) -> {
                for (int code : possible[scene.index()][pair]) {
                    long item = item(scene.label(a), code, scene.label(b));
                    if (inUnit.add(item)) {
                        bounds.addTo(item, 1);
                    }
                }
            });
        }
        return bounds;
    }

    private long item(int a, int code, int b) {
        return PairItems.key(a, code, b, vocabulary, scenes.labels().size());
    }

    private void dropRare(Long2IntOpenHashMap bounds, long leastCount) {
        job.parallel("refining", possible.length, index -> {
            Scene scene = scenes.scene(index);
            int[][] codes = possible[index];
            forEachPair(scene, (pair, a, b) -> {
                if (codes[pair].length == 1) {
                    return;
                }
                int standIn = -1;
                for (int code : codes[pair]) {
                    if (bounds.get(item(scene.label(a), code, scene.label(b))) >= leastCount) {
                        return;
                    }
                    // Miners sort the objects of a label by what precedes, and a stand-in could close a cycle.
                    boolean orders = vocabulary.precedes(code) || vocabulary.precedes(vocabulary.converse(code));
                    standIn = orders && scene.label(a) == scene.label(b) ? standIn : code;
                }
                if (standIn >= 0) {
                    codes[pair] = new int[] {standIn};
                    dropped.increment();
                }
            });
        });
    }

    @Override
    public int relate(Shape a, Shape b, Frame frame) {
        exact.increment();
        return relator.relate(a, b, frame);
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        int[][] known = possible[scene.index()];
        forEachPair(
                scene,
                (pair, a, b) -> codes[pair] = (short)
                        (known[pair].length == 1
                                ? known[pair][0]
                                : relate(scene.shape(a), scene.shape(b), scene.frame())));
    }
}
