package org.juxta.rules.placement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.rules.inquiry.Discovery;
import org.juxta.rules.inquiry.Site;
import org.juxta.rules.placement.PlacementClaim.Form;

/**
 * Finds the rules about two labels that a third passes on: where dogs keep left of people and ties are within people,
 * dogs are left of ties too.
 */
public final class Chains {
    /** A rule is passed on if it is no stronger than this part of what its two links give together. */
    private static final double MARGIN = 0.9;

    /** The third label must be in this share of the rule's images. */
    private static final double PRESENT = 0.9;

    private final List<Site> sites;

    /** For two labels, in either order, the strength of their best rule. */
    private final Map<Integer, Map<Integer, Double>> links = new HashMap<>();

    private Chains(List<Discovery> findings, List<Site> sites) {
        this.sites = sites;
        for (Discovery finding : findings) {
            pairOf(finding).ifPresent(pair -> {
                link(pair.get(0), pair.get(1), strength(finding));
                link(pair.get(1), pair.get(0), strength(finding));
            });
        }
    }

    public static List<Discovery> removeFrom(List<Discovery> findings, List<Site> sites) {
        Chains chains = new Chains(findings, sites);
        return findings.stream()
                .filter(finding -> pairOf(finding)
                        .filter(pair -> chains.passOn(pair.get(0), pair.get(1), strength(finding)))
                        .isEmpty())
                .toList();
    }

    /** The labels of a rule that places one label by another. */
    private static Optional<List<Integer>> pairOf(Discovery finding) {
        return finding.claim() instanceof PlacementClaim claim
                        && claim.form() != Form.NONE
                        && claim.labels().size() == 2
                        && !claim.labels().get(0).equals(claim.labels().get(1))
                ? Optional.of(claim.labels())
                : Optional.empty();
    }

    /** The share of cases in which the rule is at work, where the others are left to chance. */
    private static double strength(Discovery finding) {
        return finding.candidate().gain() / (1 - finding.candidate().measures().expected());
    }

    private void link(int from, int to, double strength) {
        links.computeIfAbsent(from, label -> new HashMap<>()).merge(to, strength, Math::max);
    }

    private boolean passOn(int a, int b, double strength) {
        Map<Integer, Double> ofB = links.getOrDefault(b, Map.of());
        return links.getOrDefault(a, Map.of()).entrySet().stream()
                .filter(third -> strength <= MARGIN * third.getValue() * ofB.getOrDefault(third.getKey(), 0.0))
                .anyMatch(third -> accompanies(third.getKey(), a, b));
    }

    private boolean accompanies(int third, int a, int b) {
        List<Site> both =
                sites.stream().filter(site -> site.has(a) && site.has(b)).toList();
        return both.stream().filter(site -> site.has(third)).count() >= PRESENT * both.size();
    }
}
