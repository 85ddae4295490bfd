package org.juxta.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.juxta.api.rule.Evidence;
import org.juxta.api.rule.Rule;
import org.juxta.rules.RuleFamily.Tested;

/** A significant candidate. */
record Discovery(Candidate candidate, double pAdjusted) {
    private record Charged(Candidate candidate, double charge) {}

    /**
     * The candidates that Benjamini and Hochberg's procedure accepts, with two changes. Each family that tested anything
     * has the same weight, so that millions of long rules do not drown the short ones. And a subject counts as one
     * discovery however many of its wordings pass, so that the rate holds for the lines that are printed.
     */
    static List<Discovery> among(List<Tested> families, double fdr) {
        long shares = families.stream().filter(family -> family.tests() > 0).count();
        List<Charged> charged = new ArrayList<>();
        for (Tested family : families) {
            for (Candidate candidate : family.candidates()) {
                charged.add(new Charged(candidate, candidate.pValue() * family.tests() * shares));
            }
        }
        charged.sort(Comparator.comparingDouble(Charged::charge));
        Set<Object> subjects = new HashSet<>();
        int[] ranks = new int[charged.size()];
        for (int i = 0; i < ranks.length; i++) {
            subjects.add(charged.get(i).candidate().claim().subject());
            ranks[i] = subjects.size();
        }
        List<Discovery> discoveries = new ArrayList<>();
        double lowest = 1;
        for (int i = ranks.length - 1; i >= 0; i--) {
            Candidate candidate = charged.get(i).candidate();
            lowest = Math.min(lowest, charged.get(i).charge() / ranks[i]);
            double adjusted = Math.max(lowest, candidate.pValue());
            if (adjusted <= fdr) {
                discoveries.add(new Discovery(candidate, adjusted));
            }
        }
        return discoveries;
    }

    Claim claim() {
        return candidate.claim();
    }

    Rule toRule() {
        Claim.Wording words = candidate.wording();
        return new Rule(
                words.text(),
                words.kind(),
                words.labels(),
                words.condition(),
                words.sentence(),
                candidate.measures(),
                new Evidence(
                        words.nullModel(),
                        candidate.witnesses(),
                        candidate.pValue(),
                        pAdjusted,
                        candidate.score(),
                        claim().zScore()));
    }
}
