package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.testkit.junit.RelationModelContract;

/** The base class adds a test for each law of relation models. */
class MyModelTest extends RelationModelContract {
    @Override
    protected RelationModel model() {
        return new MyModel();
    }

    @Test
    void aBoxIsLargerThanItsQuarter() {
        int code = model().relator(Arguments.NONE).relate(new Box(0, 0, 4, 4), new Box(0, 0, 2, 2), Frame.of(10, 10));

        assertEquals("larger-than", model().vocabulary(Arguments.NONE).name(code));
    }
}
