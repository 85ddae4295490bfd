package org.juxta.toolkit.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BearingsTest {
    @Test
    void runClockwiseFromEast() {
        int[] xs = {1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0, 1, 1, 2, 0};
        int[] ys = {0, 1, 1, 2, 1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0};
        for (int bearing = 0; bearing < Bearings.COUNT; bearing++) {
            assertThat(Bearings.of(5, 7, 5 + xs[bearing], 7 + ys[bearing])).isEqualTo(bearing);
            assertThat(Bearings.signX(bearing)).isEqualTo(Integer.signum(xs[bearing]));
            assertThat(Bearings.signY(bearing)).isEqualTo(Integer.signum(ys[bearing]));
        }
    }

    @Test
    void areExactNextToADiagonal() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            int step = random.nextInt(1, 1000);
            int column = random.nextInt(-500, 500);
            int row = random.nextInt(-500, 500);
            double ax = column / 10.0;
            double ay = row / 10.0;
            double bx = (column + step) / 10.0;
            double by = (row + step) / 10.0;
            int steeper = new BigDecimal(by)
                    .subtract(new BigDecimal(ay))
                    .compareTo(new BigDecimal(bx).subtract(new BigDecimal(ax)));
            assertThat(Bearings.of(ax, ay, bx, by)).isEqualTo(2 + steeper);
            assertThat(Bearings.of(bx, by, ax, ay)).isEqualTo(10 + steeper);
        }
    }
}
