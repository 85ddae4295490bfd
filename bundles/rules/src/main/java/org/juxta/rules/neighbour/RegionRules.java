package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.rules.chance.Moments;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/** Rules about the regions that the objects of a label keep to, or keep out of. */
public final class RegionRules implements RuleFamily {
    private final Crowd crowd;

    public RegionRules(Crowd crowd) {
        this.crowd = crowd;
    }

    @Override
    public Tested test(Inquiry inquiry) {
        Optional<Phrase> within = Residents.phrase(inquiry, crowd);
        if (within.isEmpty()) {
            return Tested.NOTHING;
        }
        Map<List<Integer>, Moments> housed = new HashMap<>();
        Map<List<Integer>, Long> covered = new HashMap<>();
        crowd.study(
                inquiry.job(),
                "testing regions",
                plot -> Residents.of(plot, within.get(), inquiry, crowd),
                (plot, shares) -> {
                    for (Residents.Share share : shares) {
                        housed.computeIfAbsent(share.labels(), first -> new Moments())
                                .add(plot.site().unit(), share.housed(), share.expected(), share.variance());
                        covered.merge(share.labels(), (long) share.objects(), Long::sum);
                    }
                });
        List<Candidate> candidates = new ArrayList<>();
        housed.forEach((labels, count) -> {
            for (boolean avoids : new boolean[] {false, true}) {
                candidates.add(new Candidate(
                        new NeighbourClaim(
                                inquiry, labels, within, avoids, Optional.empty(), Optional.of(count.enrichment())),
                        inquiry.anchorMeasures(
                                labels.get(0),
                                Math.round(count.observed()),
                                covered.getOrDefault(labels, 0L),
                                count.mean(),
                                avoids),
                        count.units(),
                        avoids ? count.chanceOfAsFew() : count.chanceOfAsMany()));
            }
        });
        return new Tested(candidates.size(), candidates);
    }
}
