package org.juxta.rules.neighbour;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.rules.chance.Moments;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily;
import org.juxta.rules.inquiry.RuleFamily.Tested;

/**
 * Rules about neighbourhoods of three or four objects. The few that their {@link Parts} do not explain are counted
 * exactly, and tested against shuffles that are really drawn.
 */
public final class MotifRules implements RuleFamily {
    /** The most counts that {@link Surroundings} may keep for each thread. */
    private static final long MOST_COUNTS = 2_000_000;

    private static final int MOST_SHUFFLES = 199;
    private static final int LEAST_SHUFFLES = 19;
    /** Many objects need few shuffles for as precise a mean. */
    private static final int SHUFFLED_OBJECTS = 4_000_000;

    /** A motif with its rarest label first, as the anchor that most often has the rest. */
    private record Suspect(List<Integer> labels, boolean avoided, double chanceGivenParts) {}

    private final Crowd crowd;
    private final int size;

    public MotifRules(Crowd crowd, int size) {
        this.crowd = crowd;
        this.size = size;
    }

    @Override
    public Tested test(Inquiry inquiry) {
        if (inquiry.query().maxSize() < size || !inquiry.hasRequiredRelations(List.of())) {
            return Tested.NOTHING;
        }
        List<Integer> labels = commonest(inquiry);
        Parts parts = new Parts(new Surroundings(crowd, labels, size - 1, inquiry.job()), crowd.scenesPerUnit());
        Function<List<Integer>, List<Integer>> labelled =
                places -> places.stream().map(labels::get).toList();
        List<List<Integer>> motifs = motifs(labels.size(), size)
                .filter(places -> Set.copyOf(places).size() > 1 && inquiry.allows(labelled.apply(places)))
                .toList();
        long tests = 2L * motifs.size();
        // True pairs are many. A motif that needed their discoveries to pass would often be a false one.
        double bar = inquiry.query().fdr() / Math.max(1, tests);
        List<Suspect> suspects = new ArrayList<>();
        for (List<Integer> places : motifs) {
            inquiry.job().check();
            for (boolean avoided : new boolean[] {false, true}) {
                // Twice one label and none of another is what two labels that keep apart give anyway.
                double chance = avoided && Set.copyOf(places).size() < size ? 1 : parts.chance(places, avoided, bar);
                if (chance <= bar) {
                    suspects.add(new Suspect(labelled.apply(places), avoided, chance));
                }
            }
        }
        return new Tested(tests, shuffle(suspects, inquiry));
    }

    /** The rarest first. */
    private List<Integer> commonest(Inquiry inquiry) {
        List<Integer> labels = IntStream.range(0, inquiry.scenes().labels().size())
                .filter(label -> !crowd.regionLabels().get(label)
                        && !inquiry.metaRules().excludedLabels().contains(label))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                inquiry.metaRules().requiredLabels()::contains)
                        .thenComparingLong(inquiry::objectCount))
                .toList();
        int kept = 0;
        while (kept < labels.size() && (kept + 2) * Multisets.count(kept + 1, size - 1) <= MOST_COUNTS) {
            kept++;
        }
        if (kept < labels.size()) {
            inquiry.job().note("neighbourhoods of " + size + " are sought among the " + kept + " commonest labels");
        }
        return labels.subList(labels.size() - kept, labels.size()).stream()
                .sorted(Comparator.comparingLong(inquiry::objectCount))
                .toList();
    }

    private static Stream<List<Integer>> motifs(int labels, int size) {
        return size == 0
                ? Stream.of(List.of())
                : IntStream.range(0, labels)
                        .boxed()
                        .flatMap(last -> motifs(last + 1, size - 1).map(rest -> Multisets.with(rest, last)));
    }

    private List<Candidate> shuffle(List<Suspect> suspects, Inquiry inquiry) {
        if (suspects.isEmpty()) {
            return List.of();
        }
        int shuffles = Math.max(
                LEAST_SHUFFLES,
                Math.min(MOST_SHUFFLES, SHUFFLED_OBJECTS / inquiry.scenes().objectCount()));
        List<List<Integer>> motifs = suspects.stream().map(Suspect::labels).toList();
        List<MotifTrial.Sums> sums =
                Stream.generate(MotifTrial.Sums::new).limit(motifs.size()).toList();
        crowd.study(
                inquiry.job(),
                "shuffling labels",
                plot -> new MotifTrial(plot, motifs, shuffles, inquiry.query().seed(), inquiry.job()),
                (plot, trial) -> trial.addTo(sums));
        return IntStream.range(0, motifs.size())
                .mapToObj(at -> candidate(suspects.get(at), sums.get(at), inquiry))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Candidate> candidate(Suspect suspect, MotifTrial.Sums sums, Inquiry inquiry) {
        Moments whole = sums.whole;
        long covered = Math.round(suspect.avoided ? sums.begun.observed() : sums.anchors);
        if (covered == 0 || (suspect.avoided && sums.begun.mean() == 0)) {
            return Optional.empty();
        }
        Moments counted = suspect.avoided ? sums.unfinished : whole;
        double expected = counted.mean() * (suspect.avoided ? covered / sums.begun.mean() : 1);
        return Optional.of(new Candidate(
                new NeighbourClaim(
                        inquiry,
                        suspect.labels,
                        Optional.empty(),
                        suspect.avoided,
                        Optional.of(crowd.radius()),
                        Optional.empty()),
                inquiry.anchorMeasures(suspect.labels.get(0), Math.round(counted.observed()), covered, expected, false),
                whole.units(),
                Math.max(suspect.chanceGivenParts, suspect.avoided ? whole.chanceOfAsFew() : whole.chanceOfAsMany())));
    }
}
