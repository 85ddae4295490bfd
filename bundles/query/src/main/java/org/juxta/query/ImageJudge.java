package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.descriptor.DescriptorColumn;

/** Judges each image in which a rule's left side holds, and that has a value for the descriptors which it concludes. */
final class ImageJudge implements Judge {
    private final Plan leftPlan;
    private final ArrangementMatcher left;
    private final Matcher whole;
    private final List<String> concludedKeys = new ArrayList<>();

    ImageJudge(Corpus corpus, Query rule) {
        leftPlan = new Plan(corpus, rule, rule.premises(), 0);
        left = new ArrangementMatcher(corpus, leftPlan, true);
        whole = Matcher.of(corpus, rule, true).get();
        for (Clause clause :
                rule.clauses().subList(rule.premises(), rule.clauses().size())) {
            if (rule.hasArrow() && clause instanceof Clause.Described described) {
                concludedKeys.add(described.key());
            }
        }
    }

    @Override
    public List<String> labels() {
        return leftPlan.labels();
    }

    @Override
    public void judge(Scene scene, Verdicts verdicts) {
        if (concludedKeys.stream()
                .allMatch(key -> DescriptorColumn.value(scene, key).isPresent())) {
            first(left, scene).ifPresent(premise -> {
                Optional<List<Integer>> match = first(whole, scene);
                verdicts.accept(match.isPresent(), () -> match.orElse(premise));
            });
        }
    }

    private static Optional<List<Integer>> first(Matcher matcher, Scene scene) {
        List<List<Integer>> found = new ArrayList<>();
        matcher.match(scene, objects -> !found.add(objects));
        return found.stream().findFirst();
    }

    /** A match of the left side for each object that can be its first, in the image that is being judged. */
    List<List<Integer>> subjects() {
        return leftPlan.size == 0
                ? List.of()
                : IntStream.of(left.stage.all(0))
                        .mapToObj(left::matchWith)
                        .flatMap(Optional::stream)
                        .toList();
    }
}
