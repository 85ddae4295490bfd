package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.juxta.api.relation.RelationModel;
import org.juxta.testkit.junit.RelationModelContract;

class LawfulModelTest extends RelationModelContract {
    @Override
    protected RelationModel model() {
        return new LambdaModel(LambdaModel.BY_X);
    }

    @Test
    void theModelsThatMinersAreTriedUnderAreLawful() {
        for (MiningModel model : MiningModel.standard()) {
            for (Law law : ModelLaws.of(new LambdaModel("standard", model::vocabulary, model.relator()), arguments())) {
                assertThat(law.check(Law.DEFAULT_SEED)).as(model.name()).isEmpty();
            }
        }
    }
}
