package org.juxta.toolkit.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountCubeTest {
    private static final int[] VALUES = {5, 1, 4};
    private static final int ABSENT = -1;

    @Test
    void countsTheRowsThatHaveAnyCombinationOfValues() {
        Random random = new Random(1);
        List<int[]> rows = Stream.generate(() -> row(random)).limit(500).toList();
        CountCube cube = new CountCube(VALUES);
        CountCube other = new CountCube(VALUES);
        rows.forEach(row -> (random.nextBoolean() ? cube : other).add(cell(cube, row)));
        cube.addAll(other);
        cube.rollUp();

        assertThat(cube.cells()).isEqualTo(60);
        for (int[] question : rows) {
            assertThat(cube.count(cell(cube, question)))
                    .isEqualTo(rows.stream()
                            .filter(row -> IntStream.range(0, VALUES.length)
                                    .allMatch(column -> question[column] == ABSENT || question[column] == row[column]))
                            .count());
        }
    }

    @Test
    void refusesWhatWouldGiveWrongCounts() {
        CountCube cube = new CountCube(2, 3);

        assertThatThrownBy(() -> cube.offset(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> cube.addAll(new CountCube(3, 2))).hasMessageContaining("different columns");
        assertThatThrownBy(() -> cube.count(0)).hasMessageContaining("not rolled up");
        cube.rollUp();
        assertThatThrownBy(() -> cube.add(0)).hasMessage("the cube is rolled up");
        assertThatThrownBy(() -> new CountCube(65_535, 65_535)).hasMessageContaining("at most");
        assertThat(CountCube.fits(255, 255, 255)).isTrue();
    }

    private static int[] row(Random random) {
        return IntStream.of(VALUES).map(count -> random.nextInt(ABSENT, count)).toArray();
    }

    private static int cell(CountCube cube, int[] row) {
        return IntStream.range(0, row.length)
                .filter(column -> row[column] != ABSENT)
                .map(column -> cube.offset(column, row[column]))
                .sum();
    }
}
