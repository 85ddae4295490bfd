package org.juxta.query;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.Job;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.rule.RuleSearch;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.notation.Parser;

/** Picks the significant rules that are strong enough to make their exceptions suspect. */
record Conventions(RuleSearch search, SceneCollection scenes, Job job) {
    static final int LEAST_WITNESSES = 30;

    /** Mistakes lower a rule's confidence, so a higher bar would miss the rules that have the most to find. */
    private static final double LEAST_CONFIDENCE = 0.8;

    /** Things are often rightly seen without their partners, so that takes a stronger rule. */
    private static final double LEAST_CONFIDENCE_OF_PARTNERS = 0.95;

    private static final double LEAST_GAIN = 0.25;

    /** Boxes are drawn loosely, so a tie that sticks out of its person is no mistake. One that is nowhere near is. */
    private static final String CONTACT = "intersects";

    List<Query> learn(RuleQuery asked, LeasedModel model) {
        RuleQuery query = asked.withTop(RuleQuery.ALL)
                .withMinSupport(Support.count(Math.round(LEAST_WITNESSES * LEAST_CONFIDENCE)));
        if (asked.template().isPresent()) {
            return strong(query, LEAST_CONFIDENCE);
        }
        List<Query> rules = new ArrayList<>(placements(query, model.vocabulary()));
        rules.addAll(strong(query.withTemplate("* => *").withEveryWording(), LEAST_CONFIDENCE_OF_PARTNERS));
        return rules;
    }

    private List<Query> placements(RuleQuery query, Vocabulary vocabulary) {
        if (vocabulary.equals(Vocabulary.NONE)) {
            return List.of();
        }
        if (vocabulary.meaning(CONTACT).isEmpty()) {
            return strong(query.withTemplate("* * *"), LEAST_CONFIDENCE);
        }
        return strong(query.withTemplate("* " + CONTACT + " *").withEveryWording(), LEAST_CONFIDENCE).stream()
                .filter(rule -> rule.clauses().get(0) instanceof Clause.Related pair
                        && pair.relation().equals(CONTACT))
                .toList();
    }

    private List<Query> strong(RuleQuery query, double leastConfidence) {
        RuleQuery confident = query.minConfidence() > 0 ? query : query.withMinConfidence(leastConfidence);
        return search.search(scenes, confident, job).rules().stream()
                .filter(rule -> rule.evidence().witnesses() >= LEAST_WITNESSES
                        && rule.measures().confidence() - rule.measures().expected() >= LEAST_GAIN)
                .map(Rule::text)
                .map(Parser::parse)
                .toList();
    }
}
