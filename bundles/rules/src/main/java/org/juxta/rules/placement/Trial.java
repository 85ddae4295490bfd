package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.rules.inquiry.Site;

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
        this.frame = site.frame();
        this.counter = counter;
        cast = new Shape[roles.size()][];
        for (int role = 0; role < cast.length; role++) {
            cast[role] = site.shapes(roles.get(role));
        }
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
        report(conclusion -> counts[conclusion]++);
        return counts;
    }

    /** Reports each conclusion once for each anchor that satisfies it in the scene as it stands. */
    void report(IntConsumer satisfied) {
        counter.count(cast, frame, satisfied);
    }

    /**
     * Runs the trial. Call it once.
     *
     * @param weight for how many scenes its gain on chance stands, since a scene without redraws gains nothing
     */
    void addTo(List<Outcome> outcomes, double weight) {
        int[] seen = count(new int[outcomes.size()]);
        if (redraws == 0) {
            addFixed(seen, outcomes);
            return;
        }
        Steps steps = new Steps(seen.length, cast[0].length);
        for (int redraw = 0; redraw < redraws; redraw++) {
            for (Replacement replacement : replacements) {
                Redraws by = replacement.redraws();
                cast[replacement.role()] = by.shapes().apply(redraw % by.count());
            }
            steps.startDraw();
            counter.count(cast, frame, steps);
        }
        for (int conclusion = 0; conclusion < seen.length; conclusion++) {
            Outcome outcome = outcomes.get(conclusion);
            for (int step = 1; step <= seen[conclusion] || steps.reaching(conclusion, step) > 0; step++) {
                int reached = step <= seen[conclusion] ? 1 : 0;
                int reaching = steps.reaching(conclusion, step);
                double expected = reached - weight * (reached - (double) reaching / redraws);
                // The scene itself is one more draw, so that what was seen is never impossible.
                double chance = evidence ? (double) (reaching + reached) / (redraws + 1) : reached;
                outcome.anchors().addStep(unit, reached, expected, chance);
                if (step == 1) {
                    outcome.images().addStep(unit, reached, expected, chance);
                }
            }
        }
    }

    private static void addFixed(int[] seen, List<Outcome> outcomes) {
        for (int conclusion = 0; conclusion < seen.length; conclusion++) {
            if (seen[conclusion] > 0) {
                outcomes.get(conclusion).anchors().addFixed(seen[conclusion]);
                outcomes.get(conclusion).images().addFixed(1);
            }
        }
    }
}
