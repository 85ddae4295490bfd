package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.neighbour.Contacts;
import org.juxta.rules.neighbour.Crowd;
import org.juxta.rules.neighbour.Plot;

/**
 * How the objects of two labels are related, for each member of a panel. The rarer label is the anchor. More companions
 * give it more chances of any relation, so anchors are set against those of images with about as many objects of both
 * labels. The share of all pairs, which no loss of objects at random can move, must differ as well.
 */
final class RelationShares {
    /** Images are alike if their counts round to the same power of this. Those up to 5 are all told apart. */
    private static final double STEP = 1.25;

    /** Two labels in one scene. The counts are first of any relation, and then of each phrase. */
    private static final class Meeting {
        final int member;
        final long stratum;
        final int[] anchors;
        final int[] links;

        Meeting(int member, Plot plot, List<Contacts> contacts, int from, int to) {
            this.member = member;
            stratum = step(plot, from) << Integer.SIZE | step(plot, to);
            anchors = contacts.stream().mapToInt(some -> some.anchors(from, to)).toArray();
            links = contacts.stream().mapToInt(some -> some.links(from, to)).toArray();
        }

        private static long step(Plot plot, int kind) {
            return Math.round(Math.log(plot.site().count(plot.label(kind))) / Math.log(STEP));
        }
    }

    private final Inquiry inquiry;
    private final List<Phrase> phrases;
    private final Map<List<Integer>, List<Meeting>> meetings = new LinkedHashMap<>();

    RelationShares(Inquiry inquiry, Panel panel, Crowd crowd) {
        this.inquiry = inquiry;
        phrases = crowd.phrases().stream()
                .filter(phrase -> inquiry.hasRequiredRelations(List.of(phrase)))
                .toList();
        crowd.study(inquiry.job(), "counting relations", plot -> contacts(plot, crowd), (plot, contacts) -> {
            int member = panel.memberOf(plot.site());
            for (int from = 0; from < plot.kindCount() && member != Panel.NONE; from++) {
                for (int to = 0; to < plot.kindCount(); to++) {
                    List<Integer> labels = List.of(plot.label(from), plot.label(to));
                    if (contacts.get(0).links(from, to) > 0 && isAnchorFirst(labels) && inquiry.allows(labels)) {
                        meetings.computeIfAbsent(labels, first -> new ArrayList<>())
                                .add(new Meeting(member, plot, contacts, from, to));
                    }
                }
            }
        });
    }

    private List<Contacts> contacts(Plot plot, Crowd crowd) {
        return Stream.concat(
                        Stream.of(Contacts.ALL_LINKS),
                        phrases.stream().map(phrase -> crowd.links(plot, phrase.codes())))
                .map(links -> new Contacts(plot, links))
                .toList();
    }

    private boolean isAnchorFirst(List<Integer> labels) {
        int order = Long.compare(inquiry.objectCount(labels.get(0)), inquiry.objectCount(labels.get(1)));
        return order < 0 || (order == 0 && labels.get(0) <= labels.get(1));
    }

    List<List<Integer>> pairs() {
        return List.copyOf(meetings.keySet());
    }

    /** One for each phrase that holds of some of the labels' pairs and not of all. That choice is blind to groups. */
    List<Trait> traits(List<Integer> labels) {
        List<Meeting> all = Objects.requireNonNull(meetings.get(labels));
        Map<Integer, List<Meeting>> byMember = all.stream()
                .collect(Collectors.groupingBy(meeting -> meeting.member, TreeMap::new, Collectors.toList()));
        Map<Long, List<Meeting>> byStratum = all.stream().collect(Collectors.groupingBy(meeting -> meeting.stratum));
        List<String> names = inquiry.names(labels);
        List<Trait> traits = new ArrayList<>();
        for (int at = 0; at < phrases.size(); at++) {
            int phrase = at + 1;
            Series links = shares(byMember, meeting -> meeting.links[phrase], meeting -> meeting.links[0]);
            if (links.readings().stream().filter(reading -> reading.value() > 0).count() >= Panel.LEAST_UNITS
                    && links.readings().stream()
                                    .filter(reading -> reading.value() < 1)
                                    .count()
                            >= Panel.LEAST_UNITS) {
                Map<Long, Double> owedToNumbers = new HashMap<>();
                double overall = share(all, phrase);
                byStratum.forEach((stratum, alike) -> owedToNumbers.put(stratum, share(alike, phrase) - overall));
                Series adjusted = shares(
                        byMember,
                        meeting -> meeting.anchors[phrase]
                                - meeting.anchors[0] * owedToNumbers.getOrDefault(meeting.stratum, 0.0),
                        meeting -> meeting.anchors[0]);
                traits.add(new Trait(
                        Trait.Family.RELATIONS,
                        List.of(Trait.Family.RELATIONS, labels),
                        inquiry.notation().cast(names).clause(0, phrases.get(at).name(), 1),
                        names,
                        "share of " + names.get(0) + " objects",
                        shares(byMember, meeting -> meeting.anchors[phrase], meeting -> meeting.anchors[0]),
                        List.of(new Trait.Check(adjusted, Samples::difference)),
                        () -> List.of(new Trait.Check(links, Samples::difference))));
            }
        }
        return traits;
    }

    private static double share(List<Meeting> some, int phrase) {
        return sum(some, meeting -> meeting.anchors[phrase]) / sum(some, meeting -> meeting.anchors[0]);
    }

    private static Series shares(
            Map<Integer, List<Meeting>> byMember, ToDoubleFunction<Meeting> part, ToDoubleFunction<Meeting> whole) {
        List<Series.Reading> readings = new ArrayList<>();
        byMember.forEach((member, own) ->
                readings.add(new Series.Reading(member, sum(own, part) / sum(own, whole), sum(own, whole))));
        return new Series(Series.Law.SHARE, readings);
    }

    private static double sum(List<Meeting> some, ToDoubleFunction<Meeting> count) {
        double sum = 0;
        for (Meeting meeting : some) {
            sum += count.applyAsDouble(meeting);
        }
        return sum;
    }
}
