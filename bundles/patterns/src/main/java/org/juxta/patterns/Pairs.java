package org.juxta.patterns;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.mine.NeighbourTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** The pairs of objects that patterns can have, with their relations: all of them, or those within a radius. */
sealed interface Pairs {
    @FunctionalInterface
    interface Visitor {
        void visit(int label, int code, int otherLabel);
    }

    SceneCollection scenes();

    Vocabulary vocabulary();

    Optional<NeighbourScenes> neighbours();

    /** Gives the pairs of an object with the later ones whose labels pass a test. */
    void from(Scene scene, int object, IntPredicate labels, Visitor visitor);

    /** No occurrence in a scene has more objects. */
    int mostSize(Scene scene);

    MiningTask task(Scope scope, Sample sample, int minCount);

    /** Whether the model is {@code none}. */
    default boolean isUnrelated() {
        return vocabulary().equals(Vocabulary.NONE);
    }

    record All(RelatedScenes related) implements Pairs {
        @Override
        public SceneCollection scenes() {
            return related.scenes();
        }

        @Override
        public Vocabulary vocabulary() {
            return related.vocabulary();
        }

        @Override
        public Optional<NeighbourScenes> neighbours() {
            return Optional.empty();
        }

        @Override
        public void from(Scene scene, int object, IntPredicate labels, Visitor visitor) {
            for (int other = object + 1; other < scene.size(); other++) {
                if (labels.test(scene.label(other))) {
                    visitor.visit(scene.label(object), related.relation(scene, object, other), scene.label(other));
                }
            }
        }

        @Override
        public int mostSize(Scene scene) {
            return scene.size();
        }

        @Override
        public MiningTask task(Scope scope, Sample sample, int minCount) {
            return new ArrangementTask(
                    related,
                    sample,
                    minCount,
                    scope.maxSize(),
                    scope.rules().excludedLabels(),
                    scope.rules().excludedRelations());
        }
    }

    record Near(NeighbourScenes near) implements Pairs {
        @Override
        public SceneCollection scenes() {
            return near.scenes();
        }

        @Override
        public Vocabulary vocabulary() {
            return near.vocabulary();
        }

        @Override
        public Optional<NeighbourScenes> neighbours() {
            return Optional.of(near);
        }

        @Override
        public void from(Scene scene, int object, IntPredicate labels, Visitor visitor) {
            Neighbours list = near.neighbours(scene);
            for (int link = list.firstRising(object); link < list.end(object); link++) {
                int label = scene.label(list.target(link));
                if (labels.test(label)) {
                    visitor.visit(scene.label(object), near.relation(scene, link), label);
                }
            }
        }

        @Override
        public int mostSize(Scene scene) {
            Neighbours list = near.neighbours(scene);
            int most = 0;
            for (int object = 0; object < scene.size(); object++) {
                most = Math.max(most, 1 + list.end(object) - list.start(object));
            }
            return most;
        }

        @Override
        public MiningTask task(Scope scope, Sample sample, int minCount) {
            return new NeighbourTask(
                    near,
                    sample,
                    minCount,
                    scope.maxSize(),
                    scope.rules().excludedLabels(),
                    scope.rules().excludedRelations());
        }
    }
}
