package org.juxta.relation.ninedlt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.testkit.junit.RelationModelContract;

class NineDltTest extends RelationModelContract {
    private static final Frame FRAME = new Frame(100, 200, 90, 30);

    private final Vocabulary vocabulary = model().vocabulary(Arguments.NONE);

    @Override
    protected RelationModel model() {
        return new NineDlt();
    }

    @Override
    protected List<Arguments> arguments() {
        return List.of(Arguments.NONE, Arguments.NONE.with("grid", 2), Arguments.NONE.with("grid", 5));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,  0,  0, same-place,  same-place
            0,  -1, 1, below,       above
            -9, -1, 2, below-right, above-left
            -1, 0,  3, right-of,    left-of
            -1, 9,  4, above-right, below-left
            0,  1,  5, above,       below
            1,  1,  6, above-left,  below-right
            1,  0,  7, left-of,     right-of
            9,  -1, 8, below-left,  above-right
            """)
    void theCodeSaysWhereBLies(int dx, int dy, int code, String name, String converse) {
        Relator relator = model().relator(Arguments.NONE);
        Box a = new Box(-2, -4, 2, 4);
        Box b = Box.point(dx, dy);
        assertThat(relator.relate(a, b, FRAME)).isEqualTo(code);
        assertThat(vocabulary.name(code)).isEqualTo(name);
        assertThat(vocabulary.name(relator.relate(b, a, FRAME))).isEqualTo(converse);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            100, 200, 129.9, 209.9, same-place
            129, 201, 130,   209,   left-of
            101, 209, 129,   210,   above
            -50, 100, 101,   201,   same-place
            160, 220, 190,   230,   same-place
            161, 229, 1e30,  215,   below
            """)
    void aGridSnapsToCellsOfTheFrame(double ax, double ay, double bx, double by, String name) {
        Relator relator = model().relator(Arguments.NONE.with("grid", 3));
        assertThat(vocabulary.name(relator.relate(Box.point(ax, ay), Box.point(bx, by), FRAME)))
                .isEqualTo(name);
    }

    @Test
    void theComplementaryMatrixHasItsKnownEntries() {
        assertThat(complements(1, 2)).containsExactly(2, 3, 4);
        assertThat(complements(1, 1)).containsExactly(0, 1, 5);
        assertThat(complements(2, 2)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    private int[] complements(int ab, int ac) {
        return IntStream.range(0, 9)
                .filter(bc -> vocabulary.composition().allows(ab, bc, ac))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"beside, 3 7", "higher-than, 4 5 6", "lower-than, 1 2 8", "leftward-of, 6 7 8", "rightward-of, 2 3 4"})
    void parentsStandForTheirCodes(String parent, String codes) {
        assertThat(vocabulary.meaning(parent).orElseThrow()).hasToString("{" + codes.replace(" ", ", ") + "}");
    }
}
