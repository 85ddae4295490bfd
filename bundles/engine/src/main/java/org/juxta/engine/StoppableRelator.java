package org.juxta.engine;

import org.juxta.api.Job;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/** Relates a crowded scene row by row, because a model that fills a whole matrix never looks at the job. */
record StoppableRelator(Relator model, Job job) implements Relator {
    private static final int CROWDED = 4096;

    @Override
    public int relate(Shape a, Shape b, Frame frame) {
        return model.relate(a, b, frame);
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        if (scene.size() < CROWDED) {
            model.relateAll(scene, codes);
            return;
        }
        String stage = "relating image " + scene.id();
        int pair = 0;
        for (int a = 0; a < scene.size(); a++) {
            job.check();
            job.progress(stage, pair, codes.length);
            for (int b = a + 1; b < scene.size(); b++) {
                codes[pair++] = (short) model.relateObjects(scene, a, b);
            }
        }
    }
}
