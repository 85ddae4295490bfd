package org.juxta.toolkit.scenes;

import java.util.Map;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.SceneEdit;

/**
 * Renames and drops labels. All changes happen at once, so two labels can swap.
 *
 * @param changes the new name of each label that changes, or {@link #DROPPED}
 */
public record Relabelling(Map<String, String> changes) implements SceneEdit {
    public static final String DROPPED = "";

    @Override
    public Optional<String> label(String label) {
        return Optional.of(changes.getOrDefault(label, label)).filter(name -> !name.equals(DROPPED));
    }

    /** The changed scenes. The job's summary tells how many objects it concerned. */
    public SceneCollection apply(SceneCollection scenes, Job job) {
        if (changes.isEmpty()) {
            return scenes;
        }
        long[] counts = new long[scenes.labels().size()];
        for (Scene scene : scenes.scenes()) {
            for (int object = 0; object < scene.size(); object++) {
                counts[scene.label(object)]++;
            }
        }
        for (int label = 0; label < counts.length; label++) {
            String old = scenes.labels().get(label);
            Optional<String> name = label(old);
            job.tally(
                    name.isEmpty() ? "objects dropped by their label" : "objects renamed",
                    name.equals(Optional.of(old)) ? 0 : counts[label]);
        }
        return scenes.edited(this);
    }
}
