package org.juxta.shell.command;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.juxta.api.compare.Difference;
import org.juxta.api.compare.GroupValues;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Text;

/** How the differences between groups are printed. */
final class DifferenceColumns {
    static final Columns<Difference> ALL = new Columns<Difference>()
            .prose("pattern", Difference::pattern)
            .field("pattern", Difference::pattern)
            .everywhere("kind", row -> row.kind().name().toLowerCase(Locale.ROOT))
            .figure(
                    "effect",
                    row -> String.format(Locale.ROOT, "%+.2f", row.contrast().effect()))
            .figure(
                    "interval",
                    row -> String.format(
                            Locale.ROOT,
                            "%+.1f..%+.1f",
                            row.contrast().low(),
                            row.contrast().high()))
            .figure("adjusted p", row -> String.format(Locale.ROOT, "%.2g", row.pAdjusted()))
            .prose(
                    "means (units)",
                    row -> mean(row.contrast().group()) + " against "
                            + mean(row.contrast().reference()))
            .field("labels", Difference::labels)
            .field("sentence", Difference::sentence)
            .field("group", row -> row.contrast().group().name())
            .field("reference", row -> row.contrast().reference().name())
            .field("effect", row -> row.contrast().effect())
            .field("effect_low", row -> row.contrast().low())
            .field("effect_high", row -> row.contrast().high())
            .field("p_value", Difference::pValue)
            .field("p_adjusted", Difference::pAdjusted)
            .field("measure", Difference::measure)
            .field("means", row -> byGroup(row, GroupValues::mean))
            .field("units", row -> byGroup(row, group -> group.units().size()));

    private DifferenceColumns() {}

    private static String mean(GroupValues group) {
        return group.name() + " " + String.format(Locale.ROOT, group.mean() < 100 ? "%.3g" : "%.0f", group.mean())
                + " (" + Text.grouped(group.units().size()) + ")";
    }

    private static Map<String, Object> byGroup(Difference row, Function<GroupValues, Object> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        row.groups().forEach(group -> values.put(group.name(), value.apply(group)));
        return values;
    }
}
