package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.scenes.Relabelling;
import picocli.CommandLine.Option;

/** The options that rename, merge and drop labels, whatever the scenes came from. */
final class LabelOptions {
    @Option(
            names = "--rename",
            paramLabel = "OLD=NEW",
            description = "Rename a label, or merge several: car,van=vehicle. Can be repeated.")
    private List<String> renames = new ArrayList<>();

    @Option(names = "--drop", paramLabel = "LABELS", description = "Leave out the objects with these labels")
    private List<String> drops = new ArrayList<>();

    @Option(names = "--labels", paramLabel = "FILE", description = "A file with OLD=NEW on each line; OLD= drops")
    private @Nullable Path file;

    Relabelling of(List<String> labels, Invocation call) {
        LabelChanges changes = new LabelChanges(labels, call.job());
        if (file != null) {
            changes.read(call.reading(file));
        }
        renames.forEach(changes::rename);
        drops.forEach(changes::drop);
        return changes.relabelling();
    }

    /** People type "Dog" beside "dog", and pandas writes 1.0 for 1 in a column that has a gap. */
    static void noteLookAlikes(List<String> labels, Job job) {
        Map<String, String> byPlainForm = new HashMap<>();
        for (String label : labels) {
            String lower = label.toLowerCase(Locale.ROOT);
            String other =
                    byPlainForm.put(lower.endsWith(".0") ? lower.substring(0, lower.length() - 2) : lower, label);
            if (other != null) {
                job.note("labels that look alike are kept apart, as " + Faults.quote(other) + " and "
                        + Faults.quote(label) + "; --rename merges them");
                return;
            }
        }
    }

    boolean isGiven() {
        return file != null || !renames.isEmpty() || !drops.isEmpty();
    }
}
