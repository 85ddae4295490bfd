package org.juxta.query;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.pattern.Support;
import org.juxta.api.query.Query;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSearch;
import org.juxta.api.scene.SceneCollection;
import org.juxta.query.Companions.Pair;
import org.juxta.toolkit.notation.Notation;
import org.juxta.toolkit.notation.Parser;

/** Learns the rules that are strong enough to make their exceptions suspect. */
record Conventions(RuleSearch search, Corpus corpus) {
    static final int LEAST_WITNESSES = 30;

    /** Mistakes lower a rule's confidence, so a higher bar would miss the rules that have the most to find. */
    private static final double LEAST_CONFIDENCE = 0.8;

    private static final double ERROR_OF_SAMPLE = 0.05;
    private static final double LEAST_GAIN = 0.25;

    /** Boxes are drawn loosely, so a tie that sticks out of its person is no mistake. One that is nowhere near is. */
    private static final String CONTACT = "intersects";

    List<Query> learn(RuleQuery asked) {
        RuleQuery query = asked.withTop(RuleQuery.ALL)
                .withMinConfidence(LEAST_CONFIDENCE)
                .withMinSupport(Support.count(Math.round(LEAST_WITNESSES * LEAST_CONFIDENCE)));
        if (asked.template().isPresent()) {
            return strong(corpus.scenes, query);
        }
        if (corpus.scenes.sceneCount() < LEAST_WITNESSES) {
            return List.of();
        }
        Vocabulary vocabulary = corpus.model.vocabulary();
        BitSet contact = vocabulary
                .meaning(CONTACT)
                .filter(unused -> corpus.neighbours.isEmpty())
                .orElseGet(BitSet::new);
        List<Pair> pairs = Companions.in(
                corpus,
                contact.isEmpty() ? RelatedScenes.unrelated(corpus.scenes) : corpus.model.relate(corpus.scenes),
                contact,
                LEAST_WITNESSES);
        List<Query> placements = contact.isEmpty() ? withoutContact(query) : contacts(query, pairs);
        return Stream.concat(
                        placements.stream(),
                        pairs.stream().filter(Conventions::arePartners).map(this::partnership))
                .toList();
    }

    private List<Query> withoutContact(RuleQuery query) {
        if (corpus.neighbours.isPresent()) {
            return strong(corpus.scenes, query.withTemplate("*, *").withEveryWording());
        }
        return corpus.model.vocabulary().equals(Vocabulary.NONE)
                ? List.of()
                : strong(corpus.scenes, query.withTemplate("* * *"));
    }

    private static boolean arePartners(Pair pair) {
        return pair.usual() && !pair.anchor().equals(pair.partner());
    }

    private Query partnership(Pair pair) {
        return Parser.parse(Notation.rule(
                Notation.word(pair.anchor()),
                corpus.neighbours.isEmpty()
                        ? Notation.word(pair.partner())
                        : Notation.atLeast(1, Optional.of(pair.partner()))));
    }

    /**
     * Redraws are dear, so only the labels of pairs that touch often enough are tested. That choice looks at the
     * outcome, so the false discovery rate is lowered by as much as the number of tests.
     */
    private List<Query> contacts(RuleQuery query, List<Pair> pairs) {
        List<Pair> touching = pairs.stream()
                .filter(pair -> pair.contact() >= LEAST_CONFIDENCE)
                .toList();
        if (touching.isEmpty()) {
            return List.of();
        }
        Set<String> labels = touching.stream()
                .flatMap(pair -> Stream.of(pair.anchor(), pair.partner()))
                .collect(Collectors.toSet());
        long tested = pairs.stream()
                .filter(pair -> labels.contains(pair.anchor()) && labels.contains(pair.partner()))
                .count();
        SceneCollection sample = Excerpt.of(corpus, labels, touching);
        Notation notation = new Notation(sample.labels());
        Set<String> wanted = touching.stream()
                .map(pair ->
                        notation.cast(List.of(pair.anchor(), pair.partner())).clause(0, CONTACT, 1))
                .collect(Collectors.toSet());
        RuleQuery narrowed = query.withTemplate("* " + CONTACT + " *")
                .withEveryWording()
                .withMinConfidence(LEAST_CONFIDENCE - ERROR_OF_SAMPLE)
                .withFdr(query.fdr() * tested / pairs.size());
        return strong(sample, narrowed).stream()
                .filter(rule -> wanted.contains(rule.text()))
                .toList();
    }

    private List<Query> strong(SceneCollection scenes, RuleQuery query) {
        return search.search(scenes, query, corpus.job).rules().stream()
                .filter(rule -> rule.evidence().witnesses() >= LEAST_WITNESSES
                        && rule.measures().confidence() - rule.measures().expected() >= LEAST_GAIN)
                .map(Rule::text)
                .map(Parser::parse)
                .toList();
    }
}
