package org.juxta.relation.compass;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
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

class CompassTest extends RelationModelContract {
    private static final Frame FRAME = Frame.of(100, 100);

    private final Vocabulary vocabulary = model().vocabulary(Arguments.NONE);
    private final Relator relator = model().relator(Arguments.NONE);

    @Override
    protected RelationModel model() {
        return new Compass();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0,    0,    same-place,  same-place
            100,  41,   left-of,     right-of
            100,  -41,  left-of,     right-of
            100,  42,   above-left,  below-right
            42,   100,  above-left,  below-right
            41,   100,  above,       below
            0,    1,    above,       below
            -42,  100,  above-right, below-left
            # Neighbours in the continued fraction of the edge's slope, too close for doubles to tell apart.
            1311738121, 543339720,  left-of,    right-of
            3166815962, 1311738121, above-left, below-right
            """)
    void sectorsEndAtHalfOfADiagonal(double dx, double dy, String name, String converse) {
        assertThat(vocabulary.name(relator.relate(Box.point(0, 0), Box.point(dx, dy), FRAME)))
                .isEqualTo(name);
        assertThat(vocabulary.name(relator.relate(Box.point(dx, dy), Box.point(0, 0), FRAME)))
                .isEqualTo(converse);
    }

    @Test
    void agreesWithAngles() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            double dx = random.nextGaussian();
            double dy = random.nextGaussian();
            long anticlockwiseFromNorth = Math.round(Math.toDegrees(Math.atan2(-dx, -dy)) / 45);
            assertThat(relator.relate(Box.point(0, 0), Box.point(dx, dy), FRAME))
                    .isEqualTo(Math.floorMod(anticlockwiseFromNorth, 8) + 1);
        }
    }

    @Test
    void pointsAlongTheEdgeOfPrecedenceFormNoCycle() {
        Random random = new Random(2);
        for (int trial = 0; trial < 3000; trial++) {
            List<Box> points = random.doubles(3, -100, 100)
                    .mapToObj(y -> Box.point(-y * Math.tan(Math.PI / 8), y))
                    .toList();
            long forward = IntStream.range(0, 3)
                    .filter(i -> vocabulary.precedes(relator.relate(points.get(i), points.get((i + 1) % 3), FRAME)))
                    .count();
            assertThat(forward).as("%s", points).isBetween(1L, 2L);
        }
    }
}
