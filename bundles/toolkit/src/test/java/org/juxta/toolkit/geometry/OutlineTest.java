package org.juxta.toolkit.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.toolkit.geometry.Outline.Contact;
import org.locationtech.jts.geom.Geometry;

/** Holds outlines against JTS, on shapes with enough edges for a deep tree. */
class OutlineTest {
    @ParameterizedTest
    @ValueSource(strings = {"stars", "stars on a map", "masks"})
    void agreesWithJts(String kind) {
        Random random = new Random(1);
        double origin = kind.endsWith("map") ? 5e6 : 0;
        for (int trial = 0; trial < 150; trial++) {
            Outline a = new Outline(kind.equals("masks") ? mask(random) : star(random, origin));
            Outline b = new Outline(kind.equals("masks") ? mask(random) : star(random, origin));
            Geometry first = Geometries.of(a.shape());
            Geometry second = Geometries.of(b.shape());
            assertThat(a.intersects(b)).isEqualTo(first.intersects(second));
            assertThat(a.contact(b) != Contact.NONE)
                    .isEqualTo(first.getBoundary().intersects(second.getBoundary()));
            assertThat(a.isNear(b, 4)).isEqualTo(first.distance(second) <= 2 + 1e-12);
            assertThat(a.sharedArea(b))
                    .isEqualTo(b.sharedArea(a))
                    .isCloseTo(first.intersection(second).getArea(), within(kind.equals("masks") ? 0 : 1e-6));
            for (int point = 0; point < 20; point++) {
                double x = origin + random.nextInt(32) / 2.0;
                double y = origin + random.nextInt(32) / 2.0;
                assertThat(a.covers(x, y)).isEqualTo(first.intersects(Geometries.of(Box.point(x, y))));
            }
        }
    }

    @Test
    void anOffsetReachesItsDistanceAndHardlyFarther() {
        Outline disc = new Outline(Box.point(0, 0)).offset(10).orElseThrow();
        for (double angle = 0; angle < 7; angle += 0.01) {
            assertThat(disc.covers(10 * Math.cos(angle), 10 * Math.sin(angle))).isTrue();
            assertThat(disc.covers(10.007 * Math.cos(angle), 10.007 * Math.sin(angle)))
                    .isFalse();
        }
        assertThat(disc.offset(-9).orElseThrow().shape().area()).isCloseTo(Math.PI, within(0.05));
        assertThat(disc.offset(-11)).isEmpty();
    }

    private static Region star(Random random, double origin) {
        double x = origin + random.nextDouble(16);
        double y = origin + random.nextDouble(16);
        double size = random.nextDouble(1, 12);
        double[] ring = new double[2 * random.nextInt(4, 70)];
        double step = (random.nextBoolean() ? 2 : -2) * Math.PI / ring.length;
        for (int i = 0; i < ring.length; i += 2) {
            double radius = size * random.nextDouble(0.5, 1);
            ring[i] = x + radius * Math.cos(step * i);
            ring[i + 1] = y + radius * Math.sin(step * i);
        }
        return Geometries.region(Geometries.FACTORY.createPolygon(Geometries.ring(ring)))
                .orElseThrow();
    }

    private static Region mask(Random random) {
        int left = random.nextInt(10);
        int top = random.nextInt(10);
        List<Geometry> pixels = new ArrayList<>();
        for (int pixel = 0; pixel < 20; pixel++) {
            int x = left + random.nextInt(5);
            int y = top + random.nextInt(5);
            pixels.add(Geometries.of(new Box(x, y, x + 1, y + 1)));
        }
        return Geometries.region(Geometries.FACTORY.buildGeometry(pixels).union())
                .orElseThrow();
    }
}
