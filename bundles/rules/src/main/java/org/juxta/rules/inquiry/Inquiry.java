package org.juxta.rules.inquiry;

import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.juxta.api.Job;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.notation.Notation;

/** One search, with all that a family of rules needs for it. */
public record Inquiry(
        SceneCollection scenes,
        RuleQuery query,
        LeasedModel model,
        MetaRules.Resolved metaRules,
        Notation notation,
        List<Site> sites,
        List<Long> objectCounts,
        Juxta juxta,
        Job job) {
    /** A condition that fewer units meet is not tested. */
    public static final int LEAST_WITNESSES = 3;

    private static final int LEAST_DEFAULT_COUNT = 3;

    public static Inquiry of(SceneCollection scenes, RuleQuery query, Juxta juxta, Job job) {
        LeasedModel model = juxta.model(query.model(), scenes, job);
        MetaRules.Resolved metaRules = query.metaRules().resolve(scenes.labels(), model.vocabulary());
        List<Site> sites = Site.allOf(scenes);
        long[] counts = new long[scenes.labels().size()];
        for (Site site : sites) {
            for (int group = 0; group < site.groupCount(); group++) {
                counts[site.labelAt(group)] += site.sizeAt(group);
            }
        }
        return new Inquiry(
                scenes,
                query,
                model,
                metaRules,
                new Notation(scenes.labels()),
                sites,
                LongStream.of(counts).boxed().toList(),
                juxta,
                job);
    }

    /** The query's minimum support. The default grows with the root of the collection's size, so rare labels stay. */
    public Support minSupport() {
        return query.minSupport()
                .orElseGet(() ->
                        Support.count(Math.max(LEAST_DEFAULT_COUNT, Math.round(Math.sqrt(scenes.sceneCount()) / 10))));
    }

    /** Whether a candidate passes the query's thresholds, and so could be reported. */
    public boolean admits(Candidate candidate) {
        return candidate.pValue() <= query.fdr()
                && admits(candidate.measures())
                && !candidate.claim().isForegone();
    }

    /** Whether a rule with these measures is worth its p-value. */
    public boolean admits(Measures measures) {
        return measures.confidence() > measures.expected()
                && measures.confidence() >= query.minConfidence()
                && measures.count() >= minSupport().leastOf(measures.total());
    }

    /** Whether objects are related at all. */
    public boolean hasModel() {
        return !model.vocabulary().equals(Vocabulary.NONE);
    }

    public List<String> names(List<Integer> labels) {
        return labels.stream().map(scenes.labels()::get).toList();
    }

    /** How many required labels are not among these. */
    public long missingLabels(List<Integer> labels) {
        return metaRules.requiredLabels().stream()
                .filter(label -> !labels.contains(label))
                .count();
    }

    /** Whether these labels include all that are required, and none that is excluded. */
    public boolean allows(List<Integer> labels) {
        return labels.containsAll(metaRules.requiredLabels())
                && Collections.disjoint(labels, metaRules.excludedLabels());
    }

    /** Whether a rule with these phrases has every required relation. */
    public boolean hasRequiredRelations(List<Phrase> used) {
        return metaRules.requiredRelations().stream()
                .allMatch(required -> used.stream().anyMatch(phrase -> phrase.isWithin(required)));
    }

    /** The objects with a label, in any scene. */
    public long objectCount(int label) {
        return objectCounts.get(label);
    }

    /** The measures of a rule about the anchors that have some companions, or else about those that lack them. */
    public Measures anchorMeasures(int anchor, long having, long covered, double expectedHaving, boolean lacking) {
        return measures(
                lacking ? covered - having : having,
                covered,
                objectCount(anchor),
                lacking ? covered - expectedHaving : expectedHaving);
    }

    /** The measures of a rule that counts images, so many of which have its right side. */
    public Measures imageMeasures(long count, long covered, double expectedCount, long concluding) {
        double expected = measures(count, covered, sites.size(), expectedCount).expected();
        return new Measures(count, covered, sites.size(), expected, (double) concluding / sites.size());
    }

    /** Measures from a count that was expected, whose rounding errors must not carry its share beyond 0 or 1. */
    public static Measures measures(long count, long covered, long total, double expectedCount) {
        return new Measures(count, covered, total, Math.max(0, Math.min(1, expectedCount / covered)));
    }
}
