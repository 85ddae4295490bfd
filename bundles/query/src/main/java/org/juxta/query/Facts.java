package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.juxta.api.query.Clause;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.descriptor.DescriptorItem;

/** The clauses that speak of an image as a whole: descriptors and counts. Immutable. */
final class Facts {
    private final List<Predicate<Scene>> tests = new ArrayList<>();

    Facts(Corpus corpus, List<Clause> clauses) {
        for (Clause clause : clauses) {
            if (clause instanceof Clause.Described described) {
                Predicate<String> item =
                        new DescriptorItem(described.key(), described.value(), described.isRange()).test();
                tests.add(
                        scene -> scene.descriptor(described.key()).filter(item).isPresent() != clause.negated());
            } else if (clause instanceof Clause.AtLeast least) {
                boolean any = least.label().isEmpty();
                int label = least.label().map(corpus::label).orElse(Corpus.NO_LABEL);
                tests.add(scene -> ((any ? scene.size() : count(scene, label)) >= least.count()) != clause.negated());
            }
        }
    }

    private static int count(Scene scene, int label) {
        int count = 0;
        for (int object = 0; object < scene.size(); object++) {
            count += scene.label(object) == label ? 1 : 0;
        }
        return count;
    }

    boolean holdIn(Scene scene) {
        for (Predicate<Scene> test : tests) {
            if (!test.test(scene)) {
                return false;
            }
        }
        return true;
    }
}
