package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.SceneCollection;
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

    SceneCollection apply(Invocation call, SceneCollection scenes) {
        LabelChanges changes = new LabelChanges(scenes, call.job());
        if (file != null) {
            changes.read(call.reading(file));
        }
        renames.forEach(changes::rename);
        drops.forEach(changes::drop);
        return changes.apply();
    }

    boolean isGiven() {
        return file != null || !renames.isEmpty() || !drops.isEmpty();
    }
}
