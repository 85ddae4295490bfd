package org.juxta.relation.egenhofer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class EgenhoferTest extends RelationModelContract {
    /** Its diagonal is 50. */
    private static final Frame FRAME = Frame.of(40, 30);

    @Override
    protected RelationModel model() {
        return new Egenhofer();
    }

    @Override
    protected List<Arguments> arguments() {
        return List.of(
                Arguments.NONE,
                at(2, 0).with("near", 2),
                at(3, 0),
                at(1, 1),
                at(3, 0).with("circles", true),
                at(1, 1).with("circles", true),
                at(2, 0.1),
                at(3, 1.5).with("near", 3));
    }

    private static Arguments at(int level, double tolerance) {
        return Arguments.NONE.with("level", level).with("tolerance", tolerance);
    }

    /** How a shape lies to the square from 0 to 20. Four numbers are a box. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 0 | 21 0 30 20    | disjoint   | disjoint
            1 | 0 | 20 20 30 30   | meets      | meets
            1 | 0 | 19 0 30 20    | overlaps   | overlaps
            1 | 0 | 0 0 20 20     | equals     | equals
            1 | 0 | 1 1 19 19     | inside     | contains
            1 | 0 | 0 1 19 19     | covered-by | covers
            1 | 0 | 5 5 5 5       | inside     | contains
            1 | 0 | 0 5 0 5       | meets      | meets
            1 | 0 | 0 5 0 9       | meets      | meets
            1 | 0 | 0 5 9 5       | covered-by | covers
            1 | 0 | -1 5 9 5      | overlaps   | overlaps
            1 | 5 | 23 24 40 40   | meets      | meets
            1 | 5 | 24 24 40 40   | disjoint   | disjoint
            1 | 5 | 0 0 23 24     | equals     | equals
            1 | 5 | 0 0 24 24     | covers     | covered-by
            1 | 2 | 18 0 40 20    | meets      | meets
            1 | 2 | 17 0 40 20    | overlaps   | overlaps
            1 | 2 | 3 3 17 17     | inside     | contains
            1 | 2 | 2 3 10 10     | covered-by | covers
            1 | 2 | -2 3 10 10    | covered-by | covers
            1 | 2 | -3 3 10 10    | overlaps   | overlaps
            2 | 0 | 23 24 30 30   | next-to    | next-to
            2 | 0 | 24 24 30 30   | far-from   | far-from
            2 | 0 | 20 20 40 40   | horizontal-meets    | horizontal-meets
            2 | 0 | 5 0 15 10     | vertical-covered-by | vertical-covers
            2 | 0 | 0 5 20 15     | centre-covered-by   | centre-covers
            3 | 0 | 0 21 20 30    | vertical-next-to    | vertical-next-to
            3 | 0 | -9 0 0 20     | left-meets          | right-meets
            3 | 0 | 0 -9 20 0     | top-meets           | bottom-meets
            3 | 0 | 0 0 20 30     | bottom-covers       | top-covered-by
            3 | 0 | 10 10 20 20   | right-covered-by    | left-covers
            3 | 0 | 0 5 20 15     | centre-covered-by   | centre-covers
            3 | 0 | POLYGON ((-9 -9, 29 -9, 29 29, -9 29, -9 -9), (0 0, 20 0, 20 20, 0 20, 0 0))         | centre-meets | centre-meets
            3 | 0 | POLYGON ((-9 -9, 29 -9, 29 29, -9 29, -9 -9), (-1 -1, 21 -1, 21 21, -1 21, -1 -1))   | horizontal-next-to | horizontal-next-to
            1 | 0 | POLYGON ((-9 -9, 29 -9, 29 29, -9 29, -9 -9), (5 5, 6 5, 6 6, 5 5))                  | overlaps | overlaps
            1 | 1 | POLYGON ((-9 -9, 29 -9, 29 29, -9 29, -9 -9), (5 5, 6 5, 6 6, 5 5))                  | covers | covered-by
            1 | 0 | MULTIPOLYGON (((1 1, 2 1, 2 2, 1 1)), ((31 1, 32 1, 32 2, 31 1)))                    | overlaps | overlaps
            1 | 0 | POLYGON ((10 0, 20 10, 10 20, 0 10, 10 0))                                           | covered-by | covers
            """)
    void namesKnownCases(int level, double tolerance, String text, String name, String converse) throws ParseException {
        Relator relator = model().relator(at(level, tolerance));
        Vocabulary vocabulary = model().vocabulary(at(level, tolerance));
        Shape a = parse(text);
        for (Shape square : List.of(parse("0 0 20 20"), parse("POLYGON ((0 0, 20 0, 20 20, 0 20, 0 0))"))) {
            assertThat(vocabulary.name(relator.relate(a, square, FRAME))).isEqualTo(name);
            assertThat(vocabulary.name(relator.relate(square, a, FRAME))).isEqualTo(converse);
        }
    }

    private static Shape parse(String text) throws ParseException {
        if (text.contains("POLYGON")) {
            return Geometries.region(new WKTReader().read(text)).orElseThrow();
        }
        double[] corners =
                Arrays.stream(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
        return new Box(corners[0], corners[1], corners[2], corners[3]);
    }

    @Test
    void agreesWithJtsPredicates() {
        Relator relator = model().relator(at(2, 0).with("near", 2.1));
        Vocabulary vocabulary = model().vocabulary(at(2, 0));
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            Shape a = RandomScenes.shape(random);
            Shape b = RandomScenes.shape(random);
            assertThat(vocabulary.name(relator.relate(a, b, FRAME)))
                    .as("%s %s", a, b)
                    .endsWith(byPredicates(Geometries.of(a), Geometries.of(b)));
        }
    }

    private static String byPredicates(Geometry a, Geometry b) {
        if (a.disjoint(b)) {
            return a.distance(b) <= 2.1 ? "next-to" : "far-from";
        }
        if (a.equalsTopo(b)) {
            return "equals";
        }
        if (a.touches(b) || a.getArea() + b.getArea() == 0) {
            return "meets";
        }
        if (a.coveredBy(b)) {
            return a.disjoint(b.getBoundary()) ? "inside" : "covered-by";
        }
        if (a.covers(b)) {
            return b.disjoint(a.getBoundary()) ? "contains" : "covers";
        }
        return "overlaps";
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1, 1.5, 2, 5})
    void boxesRelateAsTheirPolygonsDo(double tolerance) {
        Relator relator = model().relator(at(3, tolerance).with("near", 3));
        Random random = new Random(2);
        for (int trial = 0; trial < 1500; trial++) {
            Box a = RandomScenes.shape(random).bounds();
            Box b = RandomScenes.shape(random).bounds();
            Geometries.region(Geometries.of(b))
                    .ifPresent(polygon -> assertThat(relator.relate(a, polygon, FRAME))
                            .as("%s %s", a, b)
                            .isEqualTo(relator.relate(a, b, FRAME)));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0", "2, 3, 0", "1, 3, 1", "2, 3, 1"})
    void eachLevelRefinesThoseAbove(int coarseLevel, int fineLevel, double tolerance) {
        Arguments coarse = at(coarseLevel, tolerance);
        Arguments fine = at(fineLevel, tolerance);
        Vocabulary coarseNames = model().vocabulary(coarse);
        Vocabulary fineNames = model().vocabulary(fine);
        Random random = new Random(3);
        for (int trial = 0; trial < 1000; trial++) {
            Shape a = RandomScenes.shape(random);
            Shape b = RandomScenes.shape(random);
            int code = model().relator(fine).relate(a, b, FRAME);
            assertThat(coarseNames.names().stream()
                            .filter(name ->
                                    fineNames.meaning(name).orElseThrow().get(code)))
                    .containsExactly(coarseNames.name(model().relator(coarse).relate(a, b, FRAME)));
        }
    }
}
