package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.juxta.api.compare.Difference;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Frame;
import org.juxta.rules.chance.FalseDiscoveries;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.neighbour.Crowd;
import org.juxta.rules.neighbour.Residents;

/** Makes every trait that an inquiry asks for, and tests it between the groups of a panel. */
final class Traits {
    /** What one thread has tested and found. */
    private static final class Results {
        final Map<Trait.Family, Long> tests = new EnumMap<>(Trait.Family.class);
        final List<Trait.Finding> findings = new ArrayList<>();
    }

    private final Inquiry inquiry;
    private final Panel panel;
    private final Results all = new Results();

    Traits(Inquiry inquiry, Panel panel, Optional<Radius> radius) {
        this.inquiry = inquiry;
        this.panel = panel;
        if (panel.pairings().isEmpty()) {
            return;
        }
        test(Abundances.labels(inquiry), label -> List.of(Abundances.trait(label, inquiry, panel)));
        if (inquiry.query().maxSize() < 2 || (radius.isEmpty() && !inquiry.hasModel())) {
            return;
        }
        Frame extent = inquiry.scenes().extent();
        Crowd crowd = Crowd.of(inquiry, radius.orElseGet(() -> new Radius(extent.width() + extent.height())));
        if (radius.isPresent() && inquiry.hasRequiredRelations(List.of())) {
            Neighbourhoods neighbourhoods = new Neighbourhoods(inquiry, panel, crowd);
            test(neighbourhoods.allowed(), set -> List.of(neighbourhoods.trait(set)));
        }
        if (!crowd.phrases().isEmpty()) {
            RelationShares shares = new RelationShares(inquiry, panel, crowd);
            test(shares.pairs(), shares::traits);
        }
        Residents.phrase(inquiry, crowd).ifPresent(within -> testRegions(within, crowd));
    }

    private void testRegions(Phrase within, Crowd crowd) {
        Map<List<Integer>, Lifts> housed = new HashMap<>();
        crowd.study(
                inquiry.job(),
                "counting in regions",
                plot -> Residents.of(plot, within, inquiry, crowd),
                (plot, shares) -> {
                    int member = panel.memberOf(plot.site());
                    for (Residents.Share share : member == Panel.NONE ? List.<Residents.Share>of() : shares) {
                        housed.computeIfAbsent(
                                        share.labels(),
                                        first -> new Lifts(panel.members().size()))
                                .add(member, share.housed(), share.expected(), share.objects());
                    }
                });
        test(List.copyOf(housed.entrySet()), entry -> {
            List<String> names = inquiry.names(entry.getKey());
            String pattern = inquiry.notation().cast(names).clause(0, within.name(), 1);
            return List.of(entry.getValue().trait(Trait.Family.REGIONS, pattern, pattern, names, List::of));
        });
    }

    private <T> void test(List<T> items, Function<T, List<Trait>> traits) {
        double fdr = inquiry.query().fdr();
        for (Results part : inquiry.job().parallel("comparing groups", items.size(), Results::new, (results, at) -> {
            for (Trait trait : traits.apply(items.get(at))) {
                panel.pairings()
                        .forEach(pairing -> trait.test(panel, pairing, fdr).ifPresent(finding -> {
                            results.tests.merge(trait.family(), 1L, Long::sum);
                            if (finding.pValue() <= fdr) {
                                results.findings.add(finding);
                            }
                        }));
            }
        })) {
            part.tests.forEach((family, tests) -> all.tests.merge(family, tests, Long::sum));
            all.findings.addAll(part.findings);
        }
    }

    long tests(Difference.Kind kind) {
        return all.tests.entrySet().stream()
                .filter(family -> family.getKey().kind() == kind)
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /**
     * The significant findings of one kind. Each kind that was tested has its own part of the rate, so that plain
     * differences in abundance carry no arrangement in with them.
     */
    List<FalseDiscoveries.Adjusted<Trait.Finding>> significant(Difference.Kind kind) {
        long kinds =
                all.tests.keySet().stream().map(Trait.Family::kind).distinct().count();
        long families = all.tests.keySet().stream()
                .filter(family -> family.kind() == kind)
                .count();
        return FalseDiscoveries.control(
                all.findings.stream()
                        .filter(finding -> finding.trait().family().kind() == kind)
                        .map(finding -> new FalseDiscoveries.Entry<>(
                                finding,
                                finding.trait().subject(),
                                finding.pValue(),
                                all.tests.getOrDefault(finding.trait().family(), 0L),
                                families * kinds))
                        .toList(),
                inquiry.query().fdr());
    }
}
