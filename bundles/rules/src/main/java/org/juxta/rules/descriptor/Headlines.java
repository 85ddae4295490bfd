package org.juxta.rules.descriptor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.rules.inquiry.Discovery;

/** Gives rules about descriptors their place in the ranked list and in the summary. */
public final class Headlines {
    private static final int MOST_NOTES = 3;

    /** The {@linkplain Association#certainty certainty} from which an arrangement marks a group. */
    private static final double MARKING = 1 / 3.0;

    private Headlines() {}

    /**
     * Moves each descriptor's strongest arrangement, if it marks a group, ahead of all other rules about its labels.
     * Those tell of an average over groups that differ, or of numbers alone.
     */
    public static List<Discovery> first(List<Discovery> ranked) {
        Map<String, Discovery> leaders = new TreeMap<>();
        for (Discovery finding : ranked) {
            if (finding.claim() instanceof Association rule
                    && rule.motif() instanceof Motif.Layout
                    && rule.certainty() >= MARKING) {
                leaders.merge(
                        rule.item().key(), finding, (best, next) -> strength(next) > strength(best) ? next : best);
            }
        }
        List<Discovery> list = new ArrayList<>(ranked);
        leaders.values().stream()
                .sorted(Comparator.comparingDouble(Headlines::strength))
                .forEach(leader -> {
                    List<String> labels = leader.candidate().wording().labels();
                    int place = 0;
                    while (!labels.containsAll(
                            list.get(place).candidate().wording().labels())) {
                        place++;
                    }
                    list.remove(leader);
                    list.add(place, leader);
                });
        return list;
    }

    private static double strength(Discovery finding) {
        return Association.in(finding.candidate()).strength();
    }

    /** Says in words which groups have more objects. */
    public static void noteSurpluses(List<Discovery> ranked, Job job) {
        ranked.stream()
                .flatMap(finding ->
                        finding.claim() instanceof Association rule ? rule.surplus().stream() : Stream.empty())
                .limit(MOST_NOTES)
                .forEach(job::note);
    }
}
