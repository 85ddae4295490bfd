package org.juxta.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;

/** One scene, counted as it is and then once for each redraw. */
final class Trial {
    private final int unit;
    private final Frame frame;
    private final Shape[][] cast;
    private final Counter counter;
    private final List<Replacement> replacements = new ArrayList<>();
    private int redraws;
    private boolean evidence = true;

    private record Replacement(int role, Redraws redraws) {}

    Trial(Site site, List<Integer> roles, Counter counter) {
        this.unit = site.unit();
        this.frame = site.group(roles.get(0)).frame();
        this.counter = counter;
        cast = new Shape[roles.size()][];
        Arrays.setAll(cast, role -> site.group(roles.get(role)).shapes(frame));
    }

    void replace(int role, Redraws by) {
        evidence &= by.evidence();
        if (by.count() > 0) {
            replacements.add(new Replacement(role, by));
            redraws = Math.max(redraws, by.count());
        }
    }

    /** Adds the scene as it stands to some counts, and returns them. */
    int[] count(int[] counts) {
        counter.count(cast, frame, counts);
        return counts;
    }

    /** Runs the trial. Call it once. */
    void addTo(List<Outcome> outcomes) {
        int[] seen = count(new int[outcomes.size()]);
        int values = cast[0].length + 1;
        int[] times = new int[seen.length * values];
        int[] counts = new int[seen.length];
        for (int redraw = 0; redraw < redraws; redraw++) {
            for (Replacement replacement : replacements) {
                Redraws by = replacement.redraws();
                cast[replacement.role()] = by.shapes().apply(redraw % by.count());
            }
            count(counts);
            for (int conclusion = 0; conclusion < counts.length; conclusion++) {
                // Redrawn anchors can outnumber the scene's own.
                times[conclusion * values + Math.min(counts[conclusion], values - 1)]++;
                counts[conclusion] = 0;
            }
        }
        for (int conclusion = 0; conclusion < seen.length; conclusion++) {
            outcomes.get(conclusion).add(unit, seen[conclusion], times, conclusion * values, redraws, evidence);
        }
    }
}
