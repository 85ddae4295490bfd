package org.juxta.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.rule.Rule;
import org.juxta.api.scene.Scene;

/** Counts a rule from its printed text, by trying every choice of objects. Labels must be bare words. */
final class RuleOracle {
    private final RelatedScenes related;
    private final List<String> labels = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** For each object after the first, its relation to the first; null for a lone object. */
    private final List<BitSet> relations = new ArrayList<>();

    private final boolean negated;
    private final boolean ofImages;

    RuleOracle(RelatedScenes related, Rule rule) {
        this.related = related;
        negated = rule.text().contains("not ");
        ofImages = rule.text().contains(" => ");
        for (String clause : rule.text().replace("not ", "").split(", | => ", -1)) {
            String[] words = clause.split(" ", -1);
            mention(words[0], null);
            if (words.length == 3) {
                mention(words[2], related.vocabulary().meaning(words[1]).orElseThrow());
            }
        }
    }

    private void mention(String word, BitSet relation) {
        String[] parts = word.split(":", -1);
        if (!names.contains(parts[0])) {
            names.add(parts[0]);
            labels.add(parts[parts.length - 1]);
            relations.add(relation);
        }
    }

    List<String> labels() {
        return labels;
    }

    /** The rule's count, those that meet its condition, and all. */
    List<Long> counts() {
        long count = 0;
        long covered = 0;
        long total = 0;
        for (Scene scene : related.scenes().scenes()) {
            List<String> present =
                    IntStream.range(0, scene.size()).mapToObj(scene::labelName).toList();
            long anchors = Collections.frequency(present, labels.get(0));
            long holding = anchorsWith(scene, labels.size());
            if (ofImages) {
                count += Math.min(1, holding);
                covered += Math.min(1, anchorsWith(scene, labels.size() - 1));
                total++;
            } else {
                total += anchors;
                if (labels.stream()
                        .allMatch(label ->
                                Collections.frequency(present, label) >= Collections.frequency(labels, label))) {
                    covered += anchors;
                    count += negated ? anchors - holding : holding;
                }
            }
        }
        return List.of(count, covered, total);
    }

    /** The share of the images that have an image rule's last clause. */
    double conclusionSupport() {
        int last = labels.size() - 1;
        return related.scenes().scenes().stream()
                .mapToInt(scene -> IntStream.range(0, scene.size())
                                .filter(object -> scene.labelName(object).equals(labels.get(last)))
                                .anyMatch(object -> relations.get(last) == null
                                        || IntStream.range(0, scene.size())
                                                .anyMatch(anchor -> anchor != object
                                                        && scene.labelName(anchor)
                                                                .equals(labels.get(0))
                                                        && relations
                                                                .get(last)
                                                                .get(related.relation(scene, anchor, object))))
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    private long anchorsWith(Scene scene, int size) {
        return IntStream.range(0, scene.size())
                .filter(anchor -> scene.labelName(anchor).equals(labels.get(0)))
                .filter(anchor -> completes(scene, List.of(anchor), size))
                .count();
    }

    private boolean completes(Scene scene, List<Integer> chosen, int size) {
        int next = chosen.size();
        return next == size
                || IntStream.range(0, scene.size())
                        .filter(object -> !chosen.contains(object)
                                && scene.labelName(object).equals(labels.get(next)))
                        .filter(object -> relations.get(next) == null
                                || relations.get(next).get(related.relation(scene, chosen.get(0), object)))
                        .anyMatch(object -> {
                            List<Integer> longer = new ArrayList<>(chosen);
                            longer.add(object);
                            return completes(scene, longer, size);
                        });
    }
}
