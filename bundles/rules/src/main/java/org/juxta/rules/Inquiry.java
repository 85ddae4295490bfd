package org.juxta.rules;

import org.juxta.api.Job;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.notation.Notation;

/** One search, with all that a family of rules needs for it. */
record Inquiry(
        SceneCollection scenes,
        RuleQuery query,
        LeasedModel model,
        MetaRules.Resolved metaRules,
        Notation notation,
        Juxta juxta,
        Job job) {
    private static final int LEAST_DEFAULT_COUNT = 3;

    static Inquiry of(SceneCollection scenes, RuleQuery query, Juxta juxta, Job job) {
        LeasedModel model = juxta.model(query.model(), scenes, job);
        MetaRules.Resolved metaRules = query.metaRules().resolve(scenes.labels(), model.vocabulary());
        return new Inquiry(scenes, query, model, metaRules, new Notation(scenes.labels()), juxta, job);
    }

    /** The query's minimum support. The default grows with the root of the collection's size, so rare labels stay. */
    Support minSupport() {
        return query.minSupport()
                .orElseGet(() ->
                        Support.count(Math.max(LEAST_DEFAULT_COUNT, Math.round(Math.sqrt(scenes.sceneCount()) / 10))));
    }

    /** Whether a candidate passes the query's thresholds, and so could be reported. */
    boolean admits(Candidate candidate) {
        return candidate.pValue() <= query.fdr()
                && candidate.gain() > 0
                && candidate.measures().confidence() >= query.minConfidence()
                && candidate.measures().count()
                        >= minSupport().leastOf(candidate.measures().total());
    }
}
