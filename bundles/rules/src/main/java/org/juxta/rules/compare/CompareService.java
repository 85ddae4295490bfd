package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.Job;
import org.juxta.api.compare.CompareQuery;
import org.juxta.api.compare.Comparer;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.chance.FalseDiscoveries;
import org.juxta.rules.inquiry.Identifiers;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.neighbour.Crowd;
import org.juxta.rules.neighbour.Spacing;
import org.juxta.toolkit.scenes.Regions;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Compares groups unit by unit, and makes one ranked list of how they differ. */
@Component
public final class CompareService implements Comparer {
    /** With fewer units in a group, only an overwhelming difference in placement pays for all the tests. */
    private static final int FEW_UNITS = 6;

    private static final Comparator<Trait.Finding> BY_PATTERN = Comparator.<Trait.Finding, String>comparing(
                    finding -> finding.trait().pattern())
            .thenComparingInt(finding -> finding.pairing().group())
            .thenComparingInt(finding -> finding.pairing().reference());

    private final Juxta juxta;

    @Activate
    public CompareService(@Reference Juxta juxta) {
        this.juxta = juxta;
    }

    @Override
    public DifferenceSet compare(SceneCollection scenes, CompareQuery query, Job job) {
        return job.withinMemory(
                "the comparison does not fit in memory; lower --max-size or --radius", () -> find(scenes, query, job));
    }

    private DifferenceSet find(SceneCollection scenes, CompareQuery query, Job job) {
        Inquiry inquiry = Inquiry.of(inUnits(scenes, query.by(), job), query.scope(), juxta, job);
        Panel panel = new Panel(inquiry, query);
        boolean onlyPlaces = scenes.hasShapes() && !Crowd.isRelated(inquiry, Regions.labels(scenes));
        Optional<Radius> radius = Spacing.radius(inquiry, onlyPlaces || Spacing.isCrowded(inquiry));
        Traits traits = new Traits(inquiry, panel, radius);
        List<FalseDiscoveries.Adjusted<Trait.Finding>> arrangements =
                lines(traits.significant(Difference.Kind.ARRANGEMENT));
        List<FalseDiscoveries.Adjusted<Trait.Finding>> abundances =
                lines(traits.significant(Difference.Kind.ABUNDANCE));
        if (abundances.size() > 1) {
            abundances.removeIf(line -> line.item().trait().labels().isEmpty());
        }
        noteSizes(panel, arrangements.isEmpty() && (radius.isPresent() || inquiry.hasModel()), job);
        // Neither kind may crowd the other out of a short list.
        int top = query.scope().top();
        int ofAbundance = Math.min(abundances.size(), Math.max(top / 2, top - arrangements.size()));
        List<Difference> differences = Stream.concat(
                        arrangements.stream().limit(top - ofAbundance),
                        abundances.stream().limit(ofAbundance))
                .map(line -> Differences.of(line.item(), line.pAdjusted(), panel, radius))
                .toList();
        job.check();
        return new DifferenceSet(
                inquiry.scenes(),
                query.by(),
                panel.groups(),
                differences,
                arrangements.size() + abundances.size(),
                Stream.of(Difference.Kind.values()).mapToLong(traits::tests).sum(),
                inquiry.model().name(),
                radius,
                job.usages());
    }

    /** Images that pass for patients give false differences, so a column of patients is not overlooked. */
    private static SceneCollection inUnits(SceneCollection scenes, String by, Job job) {
        Optional<String> key = Identifiers.unitKey(scenes).filter(found -> !found.equals(by));
        if (key.isPresent()) {
            job.note("took " + key.get() + " for the unit; --unit names another");
            return scenes.withUnit(key.get());
        }
        if (scenes.unitKey().isEmpty()) {
            job.note("each image counts as independent; if several come from one patient or video, give --unit");
        }
        return scenes;
    }

    /** The surest finding about each subject, the largest effect first. */
    private static List<FalseDiscoveries.Adjusted<Trait.Finding>> lines(
            List<FalseDiscoveries.Adjusted<Trait.Finding>> significant) {
        Set<Object> subjects = new HashSet<>();
        List<FalseDiscoveries.Adjusted<Trait.Finding>> lines = new ArrayList<>(significant);
        lines.sort(Comparator.comparing(
                FalseDiscoveries.Adjusted::item,
                Comparator.comparingDouble(Trait.Finding::pValue)
                        .thenComparingDouble(
                                finding -> -Math.abs(finding.effect().size())
                                        / finding.effect().error())
                        .thenComparing(BY_PATTERN)));
        lines = lines.stream()
                .filter(line -> subjects.add(line.item().trait().subject()))
                .collect(Collectors.toCollection(ArrayList::new));
        lines.sort(Comparator.comparing(
                FalseDiscoveries.Adjusted::item,
                Comparator.<Trait.Finding>comparingDouble(finding -> -finding.assured())
                        .thenComparing(BY_PATTERN)));
        return lines;
    }

    private static void noteSizes(Panel panel, boolean noArrangement, Job job) {
        String small = panel.groups().stream()
                .filter(group -> group.units() < Panel.LEAST_UNITS)
                .map(DifferenceSet.Group::name)
                .collect(Collectors.joining(", "));
        String need = "a group needs " + Panel.LEAST_UNITS + " units, and these have too few: " + small;
        if (panel.pairings().isEmpty()) {
            job.note("the groups are too small for any finding: " + need);
        } else if (!small.isEmpty()) {
            job.note("some groups were left out: " + need);
        }
        if (noArrangement
                && !panel.pairings().isEmpty()
                && panel.pairings().stream()
                        .allMatch(pairing -> Math.min(
                                        panel.groups().get(pairing.group()).units(),
                                        panel.groups().get(pairing.reference()).units())
                                < FEW_UNITS)) {
            job.note(
                    "the groups are too small to show any but an overwhelming difference in arrangement; finding none does not mean that there is none");
        }
    }
}
