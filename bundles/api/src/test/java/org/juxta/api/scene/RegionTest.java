package org.juxta.api.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RegionTest {
    private static double[] square(double x, double y, double side) {
        return new double[] {x, y, x + side, y, x + side, y + side, x, y + side, x, y};
    }

    @Test
    void aHoleMovesTheCentreAway() {
        Region region = new Region(new double[][][] {{square(0, 0, 6), square(1, 1, 2)}});

        assertThat(region.area()).isEqualTo(32);
        assertThat(region.centreX()).isEqualTo((36 * 3 - 4 * 2) / 32.0);
    }

    @Test
    void partsWeighByAreaFarFromTheOrigin() {
        Region region = new Region(new double[][][] {{square(5e9, 0, 2)}, {square(5e9 + 10, 0, 1)}});

        assertThat(region.centreX()).isEqualTo(5e9 + (4 * 1 + 10.5) / 5);
        assertThat(region.bounds()).isEqualTo(new Box(5e9, 0, 5e9 + 11, 2));
    }

    @Test
    void movesWithItsFrame() {
        Region moved =
                new Region(new double[][][] {{square(2, 2, 2)}}).moved(Frame.of(10, 10), new Frame(100, 0, 20, 5));

        assertThat(moved.bounds()).isEqualTo(new Box(104, 1, 108, 2));
    }
}
