package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.juxta.api.rule.Measures;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Claim;
import org.juxta.rules.inquiry.Claim.Standing;
import org.juxta.rules.inquiry.Discovery;
import org.juxta.rules.inquiry.RuleFamily.Tested;

class ShortlistTest {
    private record About(Object subject, Standing standing) implements Claim {
        @Override
        public Wording wording(Candidate figures) {
            return new Wording(subject.toString(), Rule.Kind.OBJECT, List.of(), "", "", "");
        }
    }

    @Test
    void oneFamilyOfDistinctSubjectsIsAdjustedAsBenjaminiAndHochbergDid() {
        // The 15 p-values of their paper's example, of which they reject four.
        List<Candidate> candidates = DoubleStream.of(
                        0.0001, 0.0004, 0.0019, 0.0095, 0.0201, 0.0278, 0.0298, 0.0344, 0.0459, 0.3240, 0.4262, 0.5719,
                        0.6528, 0.7590, 1)
                .mapToObj(p -> candidate(p, Standing.PLAIN, p))
                .toList();
        assertThat(Discovery.among(List.of(new Tested(15, candidates), Tested.NOTHING), 0.05).stream()
                        .mapToDouble(Discovery::pAdjusted)
                        .sorted()
                        .toArray())
                .containsExactly(new double[] {0.0015, 0.003, 0.0095, 0.035625}, within(1e-12));
    }

    @Test
    void aHugeFamilyDoesNotDrownASmallOne() {
        Tested small = new Tested(10, List.of(candidate("short", Standing.PLAIN, 0.001)));
        Tested huge = new Tested(1_000_000, List.of(candidate("long", Standing.PLAIN, 0.001)));
        assertThat(Discovery.among(List.of(small, huge), 0.05)).singleElement().satisfies(found -> {
            assertThat(found.claim().subject()).isEqualTo("short");
            assertThat(found.pAdjusted()).isCloseTo(0.02, within(1e-12));
        });
    }

    @Test
    void manyWordingsOfOneFindingLetNoOtherIn() {
        List<Candidate> candidates = Stream.concat(
                        Collections.nCopies(30, candidate("true", Standing.PLAIN, 1e-9)).stream(),
                        Stream.of(candidate("luck", Standing.PLAIN, 0.001)))
                .toList();
        assertThat(Shortlist.findings(Discovery.among(List.of(new Tested(1000, candidates)), 0.05)))
                .map(found -> found.claim().subject())
                .containsExactly("true");
    }

    @Test
    void avoidanceAndSecondaryRulesLeaveRoomForPlainOnes() {
        assertThat(listed(30, 30, 30, 20)).containsExactly(10L, 5L, 5L);
        assertThat(listed(2, 30, 30, 20)).containsExactly(2L, 5L, 13L);
        assertThat(listed(2, 30, 0, 20)).containsExactly(2L, 5L, 0L);
        assertThat(listed(0, 30, 0, 20)).containsExactly(0L, 20L, 0L);
        assertThat(listed(30, 30, 30, RuleQuery.ALL)).containsExactly(30L, 30L, 30L);
    }

    /** How many of each standing are listed, where the plain ones rank last. */
    private static List<Long> listed(int plain, int avoidance, int secondary, int top) {
        List<Discovery> findings = Stream.of(
                        Collections.nCopies(avoidance, Standing.AVOIDANCE),
                        Collections.nCopies(secondary, Standing.SECONDARY),
                        Collections.nCopies(plain, Standing.PLAIN))
                .flatMap(List::stream)
                .map(standing -> new Discovery(candidate("any", standing, 0), 0))
                .toList();
        List<Discovery> listed = Shortlist.top(findings, top);
        return Stream.of(Standing.values())
                .map(standing -> listed.stream()
                        .filter(found -> found.claim().standing() == standing)
                        .count())
                .toList();
    }

    private static Candidate candidate(Object subject, Standing standing, double pValue) {
        return new Candidate(new About(subject, standing), new Measures(9, 10, 10, 0.1), 10, pValue);
    }
}
