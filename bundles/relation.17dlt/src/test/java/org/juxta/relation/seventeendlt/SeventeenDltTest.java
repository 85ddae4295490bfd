package org.juxta.relation.seventeendlt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.relation.ninedlt.NineDlt;
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.RelationModelContract;

class SeventeenDltTest extends RelationModelContract {
    private static final Frame FRAME = Frame.of(9, 9);

    @Override
    protected RelationModel model() {
        return new SeventeenDlt();
    }

    @Override
    protected List<Arguments> arguments() {
        return List.of(Arguments.NONE, Arguments.NONE.with("grid", 2), Arguments.NONE.with("grid", 3));
    }

    /** From the middle of the frame. A grid of 0 is none. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 0,  0,  0,  same-place,      same-place
            0, 0,  -1, 2,  below-ccw,       above-ccw
            0, -1, -2, 3,  below-right-cw,  above-left-cw
            0, -2, -2, 4,  below-right-ccw, above-left-ccw
            0, -2, -1, 4,  below-right-ccw, above-left-ccw
            0, 1,  2,  11, above-left-cw,   below-right-cw
            0, 2,  -1, 15, below-left-cw,   above-right-cw
            3, 1,  1,  0,  same-place,      same-place
            3, 1,  -3, 1,  below-cw,        above-cw
            3, -1, -3, 2,  below-ccw,       above-ccw
            3, 3,  1,  13, left-of-cw,      right-of-cw
            3, 3,  0,  14, left-of-ccw,     right-of-ccw
            """)
    void halvesAreClockwiseOnScreen(int grid, int dx, int dy, int code, String name, String converse) {
        Arguments arguments = grid == 0 ? Arguments.NONE : Arguments.NONE.with("grid", grid);
        Relator relator = model().relator(arguments);
        Vocabulary vocabulary = model().vocabulary(arguments);
        Box a = Box.point(4.5, 4.5);
        Box b = Box.point(4.5 + dx, 4.5 + dy);
        assertThat(relator.relate(a, b, FRAME)).isEqualTo(code);
        assertThat(vocabulary.name(code)).isEqualTo(name);
        assertThat(vocabulary.name(relator.relate(b, a, FRAME))).isEqualTo(converse);
    }

    @Test
    void refinesNineDltAndHasItsTermsAsParents() {
        Random random = new Random(1);
        for (Arguments arguments : arguments()) {
            Vocabulary halves = model().vocabulary(arguments);
            Vocabulary wholes = new NineDlt().vocabulary(arguments);
            for (int trial = 0; trial < 500; trial++) {
                Shape a = RandomScenes.shape(random);
                Shape b = RandomScenes.shape(random);
                int half = model().relator(arguments).relate(a, b, FRAME);
                int whole = new NineDlt().relator(arguments).relate(a, b, FRAME);
                assertThat((half + 1) / 2).isEqualTo(whole);
                for (String term : wholes.terms()) {
                    assertThat(halves.meaning(term).orElseThrow().get(half))
                            .isEqualTo(wholes.meaning(term).orElseThrow().get(whole));
                }
            }
        }
    }
}
