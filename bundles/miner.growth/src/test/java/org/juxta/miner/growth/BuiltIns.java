package org.juxta.miner.growth;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.juxta.annotations.symbolic.TransactionReader;
import org.juxta.annotations.table.TableReader;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.SceneCollection;
import org.juxta.engine.Pipeline;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.relation.ninedlt.NineDlt;
import org.juxta.relation.seventeendlt.SeventeenDlt;
import org.juxta.testkit.MiningModel;
import org.juxta.testkit.RandomScenes;

/** The built-in models and readers, without a framework. */
final class BuiltIns {
    private static final Juxta JUXTA = Pipeline.of(
            new NineDlt(),
            new SeventeenDlt(),
            new Compass(),
            new Cover(),
            new Egenhofer(),
            new TableReader(),
            new TransactionReader());

    private BuiltIns() {}

    static List<MiningModel> models() {
        SceneCollection any = RandomScenes.of(new Random(1), 5, 5, 2);
        return Stream.of(
                        Choice.of("9dlt"),
                        Choice.of("9dlt").with("grid", 3),
                        Choice.of("17dlt"),
                        Choice.of("17dlt").with("grid", 3),
                        Choice.of("compass"),
                        Choice.of("cover"),
                        Choice.of("egenhofer"),
                        Choice.of("egenhofer").with("level", 3).with("tolerance", 1),
                        Choice.of("cover+compass"),
                        Choice.of("cover+egenhofer"),
                        Choice.of("17dlt+egenhofer"),
                        Choice.of("egenhofer+compass+9dlt"))
                .map(choice -> {
                    LeasedModel model = JUXTA.model(choice, any, new Job());
                    return new MiningModel(
                            model.name() + " " + choice.arguments().values(), model.vocabulary(), model.relator());
                })
                .toList();
    }

    static SceneCollection read(String dataFile) {
        try (Job job = new Job()) {
            return JUXTA.read(Path.of(System.getProperty("juxta.data"), dataFile), Choice.DEFAULT, job);
        }
    }

    static RelatedScenes relate(SceneCollection scenes, String model) {
        try (Job job = new Job()) {
            return JUXTA.model(Choice.of(model), scenes, job).relate(scenes);
        }
    }
}
