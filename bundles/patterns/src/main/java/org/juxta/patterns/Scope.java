package org.juxta.patterns;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.juxta.api.mine.Sample;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/**
 * What a {@link Space} is made from.
 *
 * @param sample all scenes, with the units that are counted
 */
record Scope(Pairs pairs, Sample sample, List<DescriptorColumn> columns, MetaRules.Resolved rules, int maxSize) {
    SceneCollection scenes() {
        return pairs.scenes();
    }

    /**
     * The scenes that have all that is required. A pattern that has it all occurs in no others, so its count stays
     * exact; the counts of other patterns fall, and these are not wanted.
     */
    Sample narrowed() {
        if (rules.requiredLabels().isEmpty() && rules.requiredRelations().isEmpty()) {
            return sample;
        }
        return sample.where(index -> {
            Scene scene = scenes().scene(index);
            return rules.requiredLabels().stream().allMatch(label -> hasLabel(scene, label))
                    && rules.requiredRelations().stream().allMatch(codes -> hasRelation(scene, codes));
        });
    }

    private static boolean hasLabel(Scene scene, int label) {
        return IntStream.range(0, scene.size()).anyMatch(object -> scene.label(object) == label);
    }

    private boolean hasRelation(Scene scene, Set<Integer> codes) {
        boolean[] found = {false};
        for (int object = 0; object < scene.size() && !found[0]; object++) {
            pairs.from(scene, object, label -> true, (a, code, b) -> found[0] |= codes.contains(code));
        }
        return found[0];
    }
}
