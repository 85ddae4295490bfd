package org.juxta.relation.cover;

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
import org.juxta.testkit.RandomScenes;
import org.juxta.testkit.junit.RelationModelContract;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Geometry;

class CoverTest extends RelationModelContract {
    private static final Frame FRAME = Frame.of(100, 100);

    private final Vocabulary vocabulary = model().vocabulary(Arguments.NONE);
    private final Relator relator = model().relator(Arguments.NONE);

    @Override
    protected RelationModel model() {
        return new Cover();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 0, 10, 10,     11, 0, 20, 10,    apart,       apart
            0, 0, 10, 10,     10, 10, 20, 20,   partly-over, partly-over
            0, 0, 10, 10,     1, 0, 50, 50,     within,      around
            0, 0, 70, 3,      7, 0, 500, 50,    within,      around
            0, 0, 0.7, 0.3,   0.07, 0, 5, 5,    within,      around
            0, 0, 99999, 99999, 10000, 0, 1e6, 1e6, partly-over, partly-over
            0, 0, 10, 10,     1, 0, 11, 10,     coincides,   coincides
            0, 0, 10, 10,     1, 1, 11, 11,     partly-over, partly-over
            10, 5, 10, 5,     0, 0, 10, 10,     within,      around
            0, 5, 20, 5,      9, 0, 11, 10,     within,      around
            0, 5, 30, 5,      0, 0, 14, 10,     partly-over, partly-over
            3, 3, 3, 3,       3, 3, 3, 3,       coincides,   coincides
            0, 5, 10, 5,      5, 0, 5, 10,      coincides,   coincides
            """)
    void ninetyPercentIsEnough(
            double a0,
            double a1,
            double a2,
            double a3,
            double b0,
            double b1,
            double b2,
            double b3,
            String name,
            String converse) {
        Box a = new Box(a0, a1, a2, a3);
        for (Shape b : List.of(new Box(b0, b1, b2, b3), asPolygon(new Box(b0, b1, b2, b3)))) {
            assertThat(relation(a, b)).isEqualTo(name);
            assertThat(relation(b, a)).isEqualTo(converse);
        }
    }

    @Test
    void agreesWithJtsOverlay() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            Shape a = RandomScenes.shape(random);
            Shape b = RandomScenes.shape(random);
            String expected = byOverlay(a, b);
            assertThat(relation(a, b)).as("%s %s", a, b).isEqualTo(expected);
            assertThat(relation(asPolygon(a), asPolygon(b))).as("%s %s", a, b).isEqualTo(expected);
        }
    }

    @Test
    void withinCannotPrecedeBecauseLinesFormACycle() {
        List<Box> pinwheel =
                List.of(new Box(-2, 0, 2, 0), new Box(0, 0, 0, 4), new Box(0, 2, 4, 2), new Box(2, -2, 2, 2));
        for (int i = 0; i < 4; i++) {
            assertThat(relation(pinwheel.get(i), pinwheel.get((i + 1) % 4))).isEqualTo("within");
        }
        assertThat(vocabulary.precedes(vocabulary.code("within"))).isFalse();
    }

    @Test
    void allButApartIntersect() {
        assertThat(vocabulary.meaning("intersects").orElseThrow().stream().mapToObj(vocabulary::name))
                .containsExactlyInAnyOrder("partly-over", "within", "around", "coincides");
    }

    private String relation(Shape a, Shape b) {
        return vocabulary.name(relator.relate(a, b, FRAME));
    }

    private static Shape asPolygon(Shape shape) {
        return shape.area() > 0 ? Geometries.region(Geometries.of(shape)).orElseThrow() : shape;
    }

    private static String byOverlay(Shape shapeA, Shape shapeB) {
        Geometry a = Geometries.of(shapeA);
        Geometry b = Geometries.of(shapeB);
        if (!a.intersects(b)) {
            return "apart";
        }
        return isMostlyIn(a, b)
                ? (isMostlyIn(b, a) ? "coincides" : "within")
                : (isMostlyIn(b, a) ? "around" : "partly-over");
    }

    private static boolean isMostlyIn(Geometry a, Geometry b) {
        return a.getArea() == 0
                ? b.intersects(a.getCentroid())
                : a.intersection(b).getArea() / a.getArea() > 0.9 - 1e-9;
    }
}
