package org.juxta.miner.levelwise;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;

/** A task's scenes as a search sees them: objects sorted by label, and relations in the vocabulary that it mines. */
final class SceneView {
    /** The code of a relation that no pattern may have. */
    static final int EXCLUDED = -1;

    private final ArrangementTask task;
    private final RelatedScenes related;
    private final Vocabulary vocabulary;
    private final int[] codes;

    /** A view in the model's own vocabulary. */
    SceneView(ArrangementTask task) {
        this(task, task.related().vocabulary(), code -> code);
    }

    /** A view in another vocabulary, into which the model's codes are translated. */
    SceneView(ArrangementTask task, Vocabulary vocabulary, IntUnaryOperator translation) {
        this.task = task;
        this.vocabulary = vocabulary;
        related = task.related();
        codes = new int[related.vocabulary().size()];
        Arrays.setAll(codes, code -> task.excludedRelations().contains(code) ? EXCLUDED : translation.applyAsInt(code));
    }

    ArrangementTask task() {
        return task;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The scene at a place in the sample. */
    Scene scene(int at) {
        return related.scenes().scene(task.sample().scene(at));
    }

    int relation(Scene scene, int a, int b) {
        return codes[related.relation(scene, a, b)];
    }

    /** The objects of a scene in the order of their labels. */
    static int[] byLabel(Scene scene) {
        int[] objects = new int[scene.size()];
        Arrays.setAll(objects, object -> object);
        IntArrays.quickSort(objects, (a, b) -> Integer.compare(scene.label(a), scene.label(b)));
        return objects;
    }
}
