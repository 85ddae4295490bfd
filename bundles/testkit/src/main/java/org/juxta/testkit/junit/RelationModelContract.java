package org.juxta.testkit.junit;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.testkit.ModelLaws;
import org.osgi.annotation.versioning.ConsumerType;

/** Extend this to hold a relation model to its {@linkplain ModelLaws laws}. */
@ConsumerType
public abstract class RelationModelContract {
    /** The model to test. */
    protected abstract RelationModel model();

    /** The arguments to try: by default none, and a few small values of each parameter. */
    protected List<Arguments> arguments() {
        return ModelLaws.usualArguments(model());
    }

    /** One test for each law. */
    @TestFactory
    public final Stream<DynamicTest> keepsTheLaws() {
        return LawTests.of(ModelLaws.of(model(), arguments()));
    }
}
