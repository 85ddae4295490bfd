package org.juxta.rules.inquiry;

import java.util.List;
import org.juxta.api.rule.Evidence;
import org.juxta.api.rule.Rule;
import org.juxta.rules.chance.FalseDiscoveries;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/** A significant candidate. */
public record Discovery(Candidate candidate, double pAdjusted) {
    /** The candidates that pass the control of {@link FalseDiscoveries}, which each family that tested anything shares. */
    public static List<Discovery> among(List<Tested> families, double fdr) {
        long shares = families.stream().filter(family -> family.tests() > 0).count();
        List<FalseDiscoveries.Entry<Candidate>> entries = families.stream()
                .flatMap(family -> family.candidates().stream()
                        .map(candidate -> new FalseDiscoveries.Entry<>(
                                candidate, candidate.claim().subject(), candidate.pValue(), family.tests(), shares)))
                .toList();
        return FalseDiscoveries.control(entries, fdr).stream()
                .map(found -> new Discovery(found.item(), found.pAdjusted()))
                .toList();
    }

    public Claim claim() {
        return candidate.claim();
    }

    public Rule toRule() {
        Claim.Wording words = candidate.wording();
        return new Rule(
                words.text(),
                words.kind(),
                words.labels(),
                words.condition(),
                words.sentence(),
                claim().radius(),
                candidate.measures(),
                new Evidence(
                        words.nullModel(),
                        candidate.witnesses(),
                        candidate.pValue(),
                        pAdjusted,
                        candidate.score(),
                        claim().enrichment()));
    }
}
