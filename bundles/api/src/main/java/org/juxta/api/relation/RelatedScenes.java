package org.juxta.api.relation;

import java.util.BitSet;
import org.juxta.api.Batches;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** A collection with the relation of every pair of objects in each scene. Immutable; it holds no model's classes. */
public final class RelatedScenes {
    /** The most objects in one scene whose pairs are all related. */
    public static final int MOST_OBJECTS = 30_000;

    private static final int PAIRS_PER_BATCH = 1 << 15;

    private final SceneCollection scenes;
    private final Vocabulary vocabulary;
    private final BitSet occurring = new BitSet();
    // The scenes of a batch share an array, since one for each would keep the garbage collector busy.
    private final short[][] codes;
    // By scene: its batch in the high half, and where its codes start in the low half.
    private final long[] places;

    private RelatedScenes(SceneCollection scenes, Vocabulary vocabulary, int batches) {
        this.scenes = scenes;
        this.vocabulary = vocabulary;
        codes = new short[batches][];
        places = new long[batches == 0 ? 0 : scenes.sceneCount()];
    }

    /** The scenes under the model {@code none}: every pair has the code 0, and nothing is stored. */
    public static RelatedScenes unrelated(SceneCollection scenes) {
        RelatedScenes related = new RelatedScenes(scenes, Vocabulary.NONE, 0);
        related.occurring.set(0);
        return related;
    }

    /** Relates all pairs, on the job's threads. */
    public static RelatedScenes of(SceneCollection scenes, Vocabulary vocabulary, Relator relator, Job job) {
        // A scene weighs something without pairs too, and a small collection still gives each thread some batches.
        long leastWeight = Math.max(1, PAIRS_PER_BATCH * 64L / Math.max(1, scenes.sceneCount()));
        Batches batches = new Batches(
                scenes.sceneCount(), index -> leastWeight + pairCount(scenes.scene(index)), PAIRS_PER_BATCH);
        RelatedScenes related = new RelatedScenes(scenes, vocabulary, batches.count());
        for (boolean[] seen : job.parallel(
                "relating",
                batches.count(),
                () -> new boolean[vocabulary.size()],
                (seen, batch) -> mark(related.relate(batches, batch, relator, job), seen))) {
            for (int code = 0; code < seen.length; code++) {
                if (seen[code]) {
                    related.occurring.set(code);
                    related.occurring.set(vocabulary.converse(code));
                }
            }
        }
        return related;
    }

    private short[] relate(Batches batches, int batch, Relator relator, Job job) {
        int length = 0;
        for (int index = batches.start(batch); index < batches.end(batch); index++) {
            places[index] = (long) batch << 32 | length;
            length += pairCount(scenes.scene(index));
        }
        short[] shared = new short[length];
        for (int index = batches.start(batch); index < batches.end(batch); index++) {
            job.check();
            Scene scene = scenes.scene(index);
            if (scene.size() > 1) {
                short[] own = pairCount(scene) == length ? shared : new short[pairCount(scene)];
                relator.relateAll(scene, own);
                System.arraycopy(own, 0, shared, (int) places[index], own.length);
            }
        }
        codes[batch] = shared;
        return shared;
    }

    private static void mark(short[] codes, boolean[] seen) {
        for (short code : codes) {
            seen[code] = true;
        }
    }

    /** The number of a scene's pairs. Throws an {@link InputException} if they are too many to relate. */
    public static int pairCount(Scene scene) {
        if (scene.size() > MOST_OBJECTS) {
            throw new InputException("image '" + scene.id() + "' has " + scene.size()
                    + " objects; all pairs can be related for at most " + MOST_OBJECTS + ", so add --radius");
        }
        return scene.size() * (scene.size() - 1) / 2;
    }

    public SceneCollection scenes() {
        return scenes;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Whether the model is {@code none}. */
    public boolean isUnrelated() {
        return vocabulary.equals(Vocabulary.NONE);
    }

    /** The codes that some pair has, in either order. Miners renumber these densely. */
    public BitSet occurring() {
        return (BitSet) occurring.clone();
    }

    /** The code of "a is … b" for two different objects of a scene. */
    public int relation(Scene scene, int a, int b) {
        if (codes.length == 0) {
            return 0;
        }
        int low = Math.min(a, b);
        long place = places[scene.index()];
        int pair = low * (2 * scene.size() - low - 1) / 2 + Math.max(a, b) - low - 1;
        int code = codes[(int) (place >> 32)][(int) place + pair];
        // Either order is as likely, so a branch would often be mispredicted.
        return code ^ ((code ^ vocabulary.converse(code)) & ((b - a) >> 31));
    }

    @Override
    public String toString() {
        return scenes + ", related";
    }
}
