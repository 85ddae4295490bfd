package org.juxta.rules.label;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.Site;

/**
 * Rules about labels alone: images that have these have that too. Each label on the left is tested among the images
 * that have the others, so a rule passes only if it improves on all its shorter forms.
 */
public final class LabelRules implements RuleFamily {
    @Override
    public Tested test(Inquiry inquiry) {
        if (inquiry.query().target().isPresent()
                || !inquiry.query().wants(Rule.Kind.IMAGE)
                || inquiry.query().maxSize() < 2
                || !inquiry.metaRules().requiredRelations().isEmpty()) {
            return Tested.NOTHING;
        }
        Baskets all = Baskets.of(
                inquiry.sites(),
                inquiry.scenes().labels().size(),
                label -> !inquiry.metaRules().excludedLabels().contains(label),
                inquiry.minSupport().leastOf(inquiry.sites().size()));
        List<Walk> walks = inquiry.job()
                .parallel(
                        "testing labels",
                        all.itemCount(),
                        () -> new Walk(inquiry, all),
                        (walk, item) -> walk.visit(all, item));
        List<Candidate> candidates = walks.stream()
                .flatMap(walk -> walk.passed.stream())
                .collect(Collectors.groupingBy(test -> claim(test).labels()))
                .values()
                .stream()
                .filter(tests -> tests.size() == claim(tests.get(0)).left().size())
                .map(tests -> tests.stream().reduce(LabelRules::weaker).orElseThrow())
                .toList();
        return new Tested(walks.stream().mapToLong(walk -> walk.tests).sum(), candidates);
    }

    private static LabelClaim claim(Candidate candidate) {
        return (LabelClaim) candidate.claim();
    }

    private static Candidate weaker(Candidate a, Candidate b) {
        Measures measures = a.gain() < b.gain() ? a.measures() : b.measures();
        return new Candidate(a.claim(), measures, a.witnesses(), Math.max(a.pValue(), b.pValue()));
    }

    /** One thread's way through the sets of labels. */
    private static final class Walk {
        private final Inquiry inquiry;
        private final Baskets all;
        private final boolean sharesUnits;
        private final long least;

        /** One for each label on a rule's left that earns its place. */
        private final List<Candidate> passed = new ArrayList<>();

        private long tests;

        Walk(Inquiry inquiry, Baskets all) {
            this.inquiry = inquiry;
            this.all = all;
            sharesUnits = Site.unitCount(inquiry.sites()) < inquiry.sites().size();
            least = inquiry.minSupport().leastOf(inquiry.sites().size());
        }

        void visit(Baskets baskets, int item) {
            inquiry.job().check();
            List<Integer> left = baskets.givenAnd(item);
            long missing = inquiry.missingLabels(left);
            int room = inquiry.query().maxSize() - left.size();
            int witnesses = sharesUnits ? baskets.unitCount(item) : baskets.holderCount(item);
            if (missing > room || witnesses < Inquiry.LEAST_WITNESSES) {
                return;
            }
            if (missing <= 1) {
                conclude(baskets, item, left, witnesses);
            }
            // A set is visited once from each of its labels, and counted and grown from its last.
            if (left.get(left.size() - 1) == baskets.label(item)) {
                tests += missing == 0 ? all.itemCount() - left.size() : missing == 1 ? 1 : 0;
                if (room > 1) {
                    Baskets narrowed = baskets.narrowedTo(item);
                    for (int next = 0; next < narrowed.itemCount(); next++) {
                        visit(narrowed, next);
                    }
                }
            }
        }

        private void conclude(Baskets baskets, int item, List<Integer> left, int witnesses) {
            int[] counts = baskets.countsWith(item);
            for (int other = 0; other < counts.length; other++) {
                if (other == item || counts[other] < least) {
                    continue;
                }
                LabelClaim claim = new LabelClaim(inquiry, left, baskets.label(other));
                Measures measures = inquiry.imageMeasures(
                        counts[other],
                        baskets.holderCount(item),
                        baskets.expected(item, other),
                        all.holderCount(all.item(claim.right())));
                if (inquiry.admits(measures) && inquiry.missingLabels(claim.labels()) == 0) {
                    double pValue = baskets.law(item, other, sharesUnits).atLeast(counts[other]);
                    if (pValue <= inquiry.query().fdr()) {
                        passed.add(new Candidate(claim, measures, witnesses, pValue));
                    }
                }
            }
        }
    }
}
