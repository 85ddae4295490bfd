package org.juxta.api.relation;

import java.util.BitSet;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** A collection with the relation of every pair of objects in each scene. Immutable; it holds no model's classes. */
public final class RelatedScenes {
    /** The most objects in one scene whose pairs are all related. */
    public static final int MOST_OBJECTS = 30_000;

    private static final int MOST_BATCHES = 512;

    private final SceneCollection scenes;
    private final Vocabulary vocabulary;
    private final short[][] codes;
    private final BitSet occurring;

    private RelatedScenes(SceneCollection scenes, Vocabulary vocabulary, short[][] codes, BitSet occurring) {
        this.scenes = scenes;
        this.vocabulary = vocabulary;
        this.codes = codes;
        this.occurring = occurring;
    }

    /** The scenes under the model {@code none}: every pair has the code 0, and nothing is stored. */
    public static RelatedScenes unrelated(SceneCollection scenes) {
        return new RelatedScenes(scenes, Vocabulary.NONE, new short[0][], BitSet.valueOf(new long[] {1}));
    }

    /** Relates all pairs, on the job's threads. */
    public static RelatedScenes of(SceneCollection scenes, Vocabulary vocabulary, Relator relator, Job job) {
        short[][] codes = new short[scenes.sceneCount()][];
        int batches = Math.min(MOST_BATCHES, codes.length);
        BitSet occurring = new BitSet();
        for (boolean[] seen : job.parallel("relating", batches, () -> new boolean[vocabulary.size()], (seen, batch) -> {
            int end = (int) ((batch + 1L) * codes.length / batches);
            for (int index = (int) ((long) batch * codes.length / batches); index < end; index++) {
                job.check();
                codes[index] = relate(scenes.scene(index), relator);
                for (short code : codes[index]) {
                    seen[code] = true;
                }
            }
        })) {
            for (int code = 0; code < seen.length; code++) {
                if (seen[code]) {
                    occurring.set(code);
                    occurring.set(vocabulary.converse(code));
                }
            }
        }
        return new RelatedScenes(scenes, vocabulary, codes, occurring);
    }

    /** The number of a scene's pairs. Throws an {@link InputException} if they are too many to relate. */
    public static int pairCount(Scene scene) {
        if (scene.size() > MOST_OBJECTS) {
            throw new InputException("image '" + scene.id() + "' has " + scene.size()
                    + " objects; all pairs can be related for at most " + MOST_OBJECTS);
        }
        return scene.size() * (scene.size() - 1) / 2;
    }

    private static short[] relate(Scene scene, Relator relator) {
        short[] codes = new short[pairCount(scene)];
        if (codes.length > 0) {
            relator.relateAll(scene, codes);
        }
        return codes;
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
        int code = codes[scene.index()][low * (2 * scene.size() - low - 1) / 2 + Math.max(a, b) - low - 1];
        return a < b ? code : vocabulary.converse(code);
    }

    @Override
    public String toString() {
        return scenes + ", related";
    }
}
