package org.juxta.rules.compare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.GroupValues;
import org.juxta.api.relation.Radius;
import org.juxta.rules.inquiry.Quantity;

/** Puts findings in the form in which they are published. */
final class Differences {
    private Differences() {}

    static Difference of(Trait.Finding finding, double pAdjusted, Panel panel, Optional<Radius> radius) {
        Trait trait = finding.trait();
        Map<Integer, List<Series.Reading>> byGroup = trait.shown().readings().stream()
                .collect(Collectors.groupingBy(
                        reading -> panel.members().get(reading.member()).group()));
        List<GroupValues> groups = IntStream.range(0, panel.groups().size())
                .mapToObj(group -> values(group, byGroup.getOrDefault(group, List.of()), panel))
                .toList();
        Samples samples = trait.shown().samples(panel, finding.pairing());
        GroupValues group = values(finding.pairing().group(), samples.group(), panel);
        GroupValues reference = values(finding.pairing().reference(), samples.reference(), panel);
        double effect = finding.effect().size() / Math.log(2);
        double margin = finding.effect().margin() / Math.log(2);
        String sentence = (trait.labels().isEmpty() ? "objects of all labels are" : "'" + trait.pattern() + "' is")
                + (effect > 0 ? " commoner in " : " rarer in ") + group.name() + " than in " + reference.name()
                + " (" + trait.measure() + ": " + Quantity.rounded(group.mean()) + " against "
                + Quantity.rounded(reference.mean()) + ")";
        return new Difference(
                trait.pattern(),
                trait.family().kind(),
                trait.labels(),
                radius.filter(
                        unused -> trait.family() != Trait.Family.ABUNDANCE && trait.family() != Trait.Family.REGIONS),
                sentence,
                trait.measure(),
                groups,
                new Difference.Contrast(group, reference, effect, effect - margin, effect + margin),
                finding.pValue(),
                pAdjusted);
    }

    private static GroupValues values(int group, List<Series.Reading> readings, Panel panel) {
        return new GroupValues(
                panel.groups().get(group).name(),
                readings.stream()
                        .map(reading -> new GroupValues.UnitValue(
                                panel.members().get(reading.member()).name(), reading.value()))
                        .toList());
    }
}
