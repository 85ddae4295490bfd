package org.juxta.miner.levelwise;

import java.util.List;
import java.util.Map;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.scene.SceneCollection;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.cover.Cover;
import org.juxta.relation.egenhofer.Egenhofer;
import org.juxta.relation.ninedlt.NineDlt;
import org.juxta.relation.seventeendlt.SeventeenDlt;
import org.juxta.testkit.MiningModel;

/** The built-in models under the settings that change their composition tables. */
final class Models {
    static final MiningModel NINE = of(new NineDlt(), Map.of());
    static final MiningModel SEVENTEEN = of(new SeventeenDlt(), Map.of());
    static final MiningModel SEVENTEEN_ON_GRID = of(new SeventeenDlt(), Map.of("grid", "3"));
    static final MiningModel EGENHOFER = of(new Egenhofer(), Map.of());

    private Models() {}

    static List<MiningModel> builtIn() {
        MiningModel compass = of(new Compass(), Map.of());
        MiningModel cover = of(new Cover(), Map.of());
        return List.of(
                NINE,
                of(new NineDlt(), Map.of("grid", "3")),
                SEVENTEEN,
                SEVENTEEN_ON_GRID,
                compass,
                cover,
                EGENHOFER,
                of(new Egenhofer(), Map.of("tolerance", "1")),
                of(new Egenhofer(), Map.of("level", "2")),
                of(new Egenhofer(), Map.of("level", "3", "tolerance", "1")),
                product(cover, compass),
                product(SEVENTEEN, EGENHOFER));
    }

    static RelatedScenes relate(SceneCollection scenes, MiningModel model) {
        return RelatedScenes.of(scenes, model.vocabulary(), model.relator(), new Job());
    }

    private static MiningModel of(RelationModel model, Map<String, String> values) {
        return MiningModel.of(model, new Arguments(values));
    }

    private static MiningModel product(MiningModel first, MiningModel second) {
        return new MiningModel(
                first.name() + " times " + second.name(),
                first.vocabulary().times(second.vocabulary()),
                (a, b, frame) -> first.relator().relate(a, b, frame)
                                * second.vocabulary().size()
                        + second.relator().relate(a, b, frame));
    }
}
