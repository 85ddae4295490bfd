package org.juxta.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.juxta.api.rule.RuleQuery;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Claim.Standing;
import org.juxta.rules.inquiry.Discovery;

/** Turns significant candidates into the list that a user reads. */
final class Shortlist {
    private static final int MOST_AVOIDANCE_RULES = 5;
    private static final int SECONDARY_PART = 4;

    private Shortlist() {}

    /** The discoveries that no more telling one explains, the best first. */
    static List<Discovery> findings(List<Discovery> discoveries) {
        List<Discovery> findings = new ArrayList<>();
        for (List<Discovery> rivals : discoveries.stream()
                .collect(Collectors.groupingBy(discovery -> discovery.claim().subject()))
                .values()) {
            List<Discovery> telling = rivals.stream()
                    .sorted(highestFirst(rival -> rival.claim().telling(rival)))
                    .toList();
            for (int i = 0; i < telling.size(); i++) {
                Claim claim = telling.get(i).claim();
                if (telling.stream().limit(i).noneMatch(better -> better.claim().explains(claim))) {
                    findings.add(telling.get(i));
                }
            }
        }
        return ranked(findings);
    }

    static List<Discovery> ranked(List<Discovery> discoveries) {
        return discoveries.stream().sorted(highestFirst(Candidate::score)).toList();
    }

    private static Comparator<Discovery> highestFirst(ToDoubleFunction<Candidate> measure) {
        return Comparator.<Discovery>comparingDouble(discovery -> -measure.applyAsDouble(discovery.candidate()))
                .thenComparing(discovery -> discovery.candidate().wording().text());
    }

    /** The first {@code top} findings, with each {@link Standing} held to its part. */
    static List<Discovery> top(List<Discovery> findings, int top) {
        if (top == RuleQuery.ALL) {
            return findings;
        }
        int plain = count(findings, Standing.PLAIN);
        int avoidance = count(findings, Standing.AVOIDANCE);
        int avoidanceRoom = avoidance == findings.size() ? top : Math.min(avoidance, MOST_AVOIDANCE_RULES);
        int secondaryRoom = Math.max(1 + (top - 1) / SECONDARY_PART, top - plain - avoidanceRoom);
        List<Discovery> listed = new ArrayList<>();
        for (Discovery finding : findings) {
            boolean fits = switch (finding.claim().standing()) {
                case PLAIN -> true;
                case AVOIDANCE -> avoidanceRoom-- > 0;
                case SECONDARY -> secondaryRoom-- > 0;
            };
            if (fits && listed.size() < top) {
                listed.add(finding);
            }
        }
        return listed;
    }

    private static int count(List<Discovery> findings, Standing standing) {
        return (int) findings.stream()
                .filter(finding -> finding.claim().standing() == standing)
                .count();
    }
}
