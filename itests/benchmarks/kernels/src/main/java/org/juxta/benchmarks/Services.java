package org.juxta.benchmarks;

import java.nio.file.Path;
import java.util.function.Function;
import org.juxta.annotations.coco.CocoReader;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;
import org.juxta.miner.growth.GrowthMiner;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;

/** The pipeline without a framework. */
final class Services {
    private Services() {}

    static Juxta pipeline() {
        return Pipeline.of(new TableReader(), new CocoReader(), new Cover(), new Compass(), new GrowthMiner());
    }

    static SceneCollection read(String input) {
        return inJob(job -> pipeline().read(Path.of(input), Choice.DEFAULT, job));
    }

    static <T> T inJob(Function<Job, T> work) {
        try (Job job = new Job()) {
            return work.apply(job);
        }
    }
}
