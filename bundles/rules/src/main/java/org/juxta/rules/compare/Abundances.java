package org.juxta.rules.compare;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.notation.Notation;
import org.juxta.toolkit.scenes.Regions;

/**
 * How many objects of each label a unit's images have. A label must differ both in its number and in its ratio to the
 * other objects: larger images have more of everything, and the loss of one label raises the share of all the rest.
 */
final class Abundances {
    private static final int ALL = -1;

    private Abundances() {}

    /** The labels to make traits of, with one that stands for all objects. */
    static List<Integer> labels(Inquiry inquiry) {
        BitSet regions = Regions.labels(inquiry.scenes());
        int labels = inquiry.scenes().labels().size();
        return IntStream.concat(IntStream.range(0, labels), labels > 1 ? IntStream.of(ALL) : IntStream.empty())
                .filter(label -> (label == ALL || !regions.get(label))
                        && inquiry.allows(List.of(label))
                        && inquiry.hasRequiredRelations(List.of()))
                .boxed()
                .toList();
    }

    static Trait trait(int label, Inquiry inquiry, Panel panel) {
        int members = panel.members().size();
        double[] counts = new double[members];
        double[] others = new double[members];
        // Logarithms are taken image by image, so that it does not matter how many images a unit has.
        double[] logs = new double[members];
        double[] logRatios = new double[members];
        int havingLessLacking = 0;
        for (Site site : inquiry.sites()) {
            int member = panel.memberOf(site);
            if (member != Panel.NONE) {
                int count = label == ALL ? site.scene().size() : site.count(label);
                double rest = site.scene().size() - count + 0.5;
                havingLessLacking += count > 0 ? 1 : -1;
                counts[member] += count;
                others[member] += rest;
                logs[member] += Math.log(count + 0.5);
                logRatios[member] += Math.log((count + 0.5) / rest);
            }
        }
        List<String> names = label == ALL ? List.of() : inquiry.names(List.of(label));
        Series perImage = rates(members, member -> counts[member] / panel.images(member), panel::images);
        Series ratios = rates(members, member -> counts[member] / others[member], member -> others[member]);
        // Where most counts are zero, their logarithms tell more of the half that is added than of the label.
        List<Trait.Check> checks = label != ALL && havingLessLacking < 0
                ? Stream.of(perImage, ratios)
                        .map(series -> new Trait.Check(series, Samples::differenceOfRoots))
                        .toList()
                : Stream.of(
                                rates(members, member -> Math.exp(logs[member] / panel.images(member)), panel::images),
                                rates(
                                        members,
                                        member -> Math.exp(logRatios[member] / panel.images(member)),
                                        member -> others[member]))
                        .map(series -> new Trait.Check(series, samples -> samples.differenceOfLogs(0)))
                        .toList();
        return new Trait(
                Trait.Family.ABUNDANCE,
                label,
                label == ALL ? Notation.atLeast(1, Optional.empty()) : Notation.word(names.get(0)),
                names,
                "objects per image",
                perImage,
                checks,
                List::of);
    }

    private static Series rates(int members, IntToDoubleFunction value, IntToDoubleFunction size) {
        return Series.ofRates(members, member -> true, value, size);
    }
}
