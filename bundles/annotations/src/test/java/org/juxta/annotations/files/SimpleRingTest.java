package org.juxta.annotations.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.juxta.api.scene.Region;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Polygon;

class SimpleRingTest {
    /** A small grid makes many rings touch themselves, double back or repeat a point. */
    @Test
    void acceptsOnlyValidRingsAndMostOfThem() {
        Random random = new Random(1);
        int valid = 0;
        int accepted = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            double[] outline = random.ints(2L * random.nextInt(4, 8), -3, 4)
                    .asDoubleStream()
                    .toArray();
            Polygon polygon = Geometries.FACTORY.createPolygon(Geometries.ring(outline));
            Optional<Region> region = SimpleRing.region(outline);
            valid += polygon.isValid() ? 1 : 0;
            if (region.isPresent()) {
                accepted++;
                assertThat(polygon.isValid()).as("%s", polygon).isTrue();
                assertThat(region.get().area()).isEqualTo(polygon.getArea());
            }
        }
        assertThat(accepted).isGreaterThan(1000).isGreaterThan(valid * 3 / 4);
    }
}
