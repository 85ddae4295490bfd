package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.juxta.rules.chance.Moments;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/** Rules about two neighbours: that they seek or avoid each other, and under a model in which relation. */
public final class NeighbourRules implements RuleFamily {
    /** A relation must be so many times commoner, or rarer, among two labels' links than among all. */
    private static final double MARGIN = 1.25;

    /** One anchor's label against one companion's, over all scenes that have both. */
    private static final class Sums {
        final Moments links = new Moments();
        long covered;
        long anchors;
        double expectedAnchors;
    }

    private record Study(Contacts seen, ShuffledContacts shuffled) {}

    private final Crowd crowd;

    public NeighbourRules(Crowd crowd) {
        this.crowd = crowd;
    }

    @Override
    public Tested test(Inquiry inquiry) {
        if (inquiry.query().maxSize() < 2) {
            return Tested.NOTHING;
        }
        Map<List<Integer>, Sums> near = sum(inquiry, Optional.empty());
        List<Candidate> candidates = new ArrayList<>();
        long tests = 0;
        List<Optional<Phrase>> phrases = Stream.concat(
                        Stream.of(Optional.<Phrase>empty()),
                        crowd.phrases().stream().map(Optional::of))
                .filter(phrase -> inquiry.hasRequiredRelations(phrase.stream().toList()))
                .toList();
        for (Optional<Phrase> phrase : phrases) {
            Map<List<Integer>, Sums> all = phrase.isEmpty() ? near : sum(inquiry, phrase);
            all.forEach((labels, sums) -> {
                for (boolean avoids : new boolean[] {false, true}) {
                    double beyondNearness = phrase.isEmpty()
                                    || !inquiry.metaRules().requiredRelations().isEmpty()
                            ? 0
                            : chanceGivenNearness(sums.links, Objects.requireNonNull(near.get(labels)).links, avoids);
                    Claim claim = new NeighbourClaim(
                            inquiry,
                            labels,
                            phrase,
                            avoids,
                            Optional.of(crowd.radius()),
                            Optional.of(sums.links.enrichment()));
                    candidates.add(new Candidate(
                            claim,
                            inquiry.anchorMeasures(
                                    labels.get(0), sums.anchors, sums.covered, sums.expectedAnchors, avoids),
                            sums.links.units(),
                            Math.max(
                                    beyondNearness,
                                    avoids ? sums.links.chanceOfAsFew() : sums.links.chanceOfAsMany())));
                }
            });
            // Both anchors of two labels rest on the same links, and are one test in each direction.
            tests += all.size()
                    + all.keySet().stream()
                            .filter(labels -> labels.get(0).equals(labels.get(1)))
                            .count();
        }
        return new Tested(tests, candidates);
    }

    private Map<List<Integer>, Sums> sum(Inquiry inquiry, Optional<Phrase> phrase) {
        Map<List<Integer>, Sums> all = new HashMap<>();
        boolean mutual = phrase.map(relation -> relation.codes().equals(relation.converses()))
                .orElse(true);
        crowd.study(inquiry.job(), "testing neighbours", plot -> study(plot, phrase), (plot, study) -> {
            for (int from = 0; from < plot.kindCount(); from++) {
                int anchors = plot.site().count(plot.label(from));
                for (int to = 0; to < plot.kindCount(); to++) {
                    List<Integer> labels = List.of(plot.label(from), plot.label(to));
                    if ((from != to || anchors > 1) && inquiry.allows(labels)) {
                        Sums sums = all.computeIfAbsent(labels, first -> new Sums());
                        double linksPerPair = from == to && mutual ? 2 : 1;
                        sums.links.add(
                                plot.site().unit(),
                                study.seen.links(from, to) / linksPerPair,
                                study.shuffled.links(from, to) / linksPerPair,
                                study.shuffled.varianceOfLinks(from, to) / (linksPerPair * linksPerPair));
                        sums.covered += anchors;
                        sums.anchors += study.seen.anchors(from, to);
                        sums.expectedAnchors += study.shuffled.anchors(from, to);
                    }
                }
            }
        });
        return all;
    }

    private Study study(Plot plot, Optional<Phrase> phrase) {
        IntPredicate counted =
                phrase.map(relation -> crowd.links(plot, relation.codes())).orElse(Contacts.ALL_LINKS);
        IntPredicate converse =
                phrase.map(relation -> crowd.links(plot, relation.converses())).orElse(Contacts.ALL_LINKS);
        return new Study(new Contacts(plot, counted), new ShuffledContacts(plot, counted, converse));
    }

    /** Labels that seek each other are also above each other more often. That is no finding about "above". */
    private double chanceGivenNearness(Moments related, Moments near, boolean avoids) {
        double odds = related.mean() / (near.mean() - related.mean()) * (avoids ? 1 / MARGIN : MARGIN);
        double share = odds / (1 + odds);
        Moments given = new Moments();
        given.add(
                0,
                related.observed(),
                near.observed() * share,
                near.observed() * share * (1 - share) * crowd.scenesPerUnit());
        return !(share > 0 && share < 1) ? 1 : avoids ? given.chanceOfAsFew() : given.chanceOfAsMany();
    }
}
