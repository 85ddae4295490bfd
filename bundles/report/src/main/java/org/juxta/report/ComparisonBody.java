package org.juxta.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.compare.GroupValues;
import org.juxta.api.compare.GroupValues.UnitValue;
import org.juxta.api.query.Match;
import org.juxta.api.query.Query;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.report.Exhibits.Exhibit;
import org.juxta.report.Sketches.Sketch;
import org.juxta.report.Studio.Census;
import org.juxta.toolkit.notation.Parser;

/** The report of {@code compare}. */
record ComparisonBody(
        String kind,
        Census census,
        String by,
        String unit,
        List<DifferenceSet.Group> groups,
        int found,
        List<DifferenceRow> differences) {
    /** For the whole report. A group with more units than its share shows evenly spaced ranks. */
    private static final int MOST_DOTS = 100_000;

    private static final int MOST_DOTS_OF_LANE = 1000;
    private static final int LEAST_DOTS_OF_LANE = 30;

    record DifferenceRow(
            String text,
            String sentence,
            String kind,
            List<Integer> labels,
            String measure,
            String group,
            String reference,
            double effect,
            double low,
            double high,
            double pAdjusted,
            List<Lane> lanes,
            Sketch sketch,
            List<Exhibit> examples) {}

    /** The units of one group that have a value. */
    record Lane(int units, double mean, List<UnitValue> dots) {}

    static ComparisonBody of(DifferenceSet set, Studio studio) {
        int lanes = Math.max(1, set.differences().size() * set.groups().size());
        int dots = Math.max(LEAST_DOTS_OF_LANE, Math.min(MOST_DOTS_OF_LANE, MOST_DOTS / lanes));
        List<DifferenceRow> rows = new ArrayList<>();
        for (Difference difference : set.differences()) {
            Difference.Contrast contrast = difference.contrast();
            Query query = Parser.parse(difference.pattern());
            Optional<Radius> radius = difference.radius();
            rows.add(new DifferenceRow(
                    difference.pattern(),
                    difference.sentence(),
                    difference.kind().name().toLowerCase(Locale.ROOT),
                    studio.album().labels(difference.labels()),
                    difference.measure(),
                    contrast.group().name(),
                    contrast.reference().name(),
                    contrast.effect(),
                    contrast.low(),
                    contrast.high(),
                    difference.pAdjusted(),
                    difference.groups().stream().map(group -> lane(group, dots)).toList(),
                    studio.sketches().of(query, radius.isPresent()),
                    rows.size() < Studio.LEADING ? examples(set, contrast, query, radius, studio) : List.of()));
        }
        return new ComparisonBody(
                "comparison",
                studio.census(),
                set.by(),
                set.scenes().unitKey().orElse("image"),
                set.groups(),
                set.found(),
                rows);
    }

    private static Lane lane(GroupValues group, int most) {
        List<UnitValue> sorted = group.units().stream()
                .sorted(Comparator.comparingDouble(UnitValue::value))
                .toList();
        int count = Math.min(most, sorted.size());
        List<UnitValue> dots = IntStream.range(0, count)
                .mapToObj(at -> sorted.get((int) ((long) at * (sorted.size() - 1) / Math.max(1, count - 1))))
                .map(dot -> new UnitValue(Discretion.name(dot.unit()), dot.value()))
                .toList();
        return new Lane(sorted.size(), group.mean(), dots);
    }

    /** From the group that has more of the pattern. */
    private static List<Exhibit> examples(
            DifferenceSet set, Difference.Contrast contrast, Query query, Optional<Radius> radius, Studio studio) {
        Optional<String> richer = Optional.of((contrast.effect() > 0 ? contrast.group() : contrast.reference()).name());
        Searcher searcher = studio.searchers().apply(radius);
        List<Match> matches = searcher.find(query, 1).images().stream()
                .filter(image ->
                        set.scenes().scene(image.scene()).descriptor(set.by()).equals(richer))
                .limit(Studio.sought(0))
                .map(image -> new Match(image.scene(), image.matches().get(0)))
                .toList();
        return studio.clearest(query, matches, radius);
    }
}
