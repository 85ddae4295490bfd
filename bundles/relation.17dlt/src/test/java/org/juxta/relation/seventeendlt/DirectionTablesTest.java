package org.juxta.relation.seventeendlt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.relation.compass.Compass;
import org.juxta.relation.ninedlt.NineDlt;

/** The tables of the three models of direction are not only sound, but as tight as can be. */
class DirectionTablesTest {
    private static final int POINTS = 49;

    record Setting(RelationModel model, Arguments arguments) {}

    static Stream<Setting> settings() {
        return Stream.of(new NineDlt(), new SeventeenDlt(), new Compass())
                .flatMap(model -> Stream.of(
                        new Setting(model, Arguments.NONE), new Setting(model, Arguments.NONE.with("grid", 4))));
    }

    @ParameterizedTest
    @MethodSource("settings")
    void allowsExactlyTheTriplesThatPointsCanHave(Setting setting) {
        Vocabulary vocabulary = setting.model().vocabulary(setting.arguments());
        int size = vocabulary.size();
        BitSet real = new BitSet();
        Random random = new Random(1);
        for (int scene = 0; scene < 150; scene++) {
            int[][] codes = relateRandomPoints(setting.model().relator(setting.arguments()), random);
            for (int[] fromA : codes) {
                for (int b = 0; b < POINTS; b++) {
                    for (int c = 0; c < POINTS; c++) {
                        real.set((fromA[b] * size + codes[b][c]) * size + fromA[c]);
                    }
                }
            }
        }
        assertThat(IntStream.range(0, size * size * size)
                        .filter(t -> real.get(t)
                                != vocabulary.composition().allows(t / size / size, t / size % size, t % size))
                        .mapToObj(t -> List.of(t / size / size, t / size % size, t % size, real.get(t))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("settings")
    void onlyOnePlaceIsATie(Setting setting) {
        Vocabulary vocabulary = setting.model().vocabulary(setting.arguments());
        assertThat(IntStream.range(0, vocabulary.size())
                        .filter(code -> !vocabulary.precedes(code) && !vocabulary.precedes(vocabulary.converse(code))))
                .containsExactly(0);
    }

    private static int[][] relateRandomPoints(Relator relator, Random random) {
        int side = random.nextInt(5, 16);
        Frame frame = new Frame(
                random.nextDouble(0, side / 2.0),
                random.nextDouble(0, side / 2.0),
                random.nextDouble(1, 2 * side),
                random.nextDouble(1, 2 * side));
        List<Box> points = Stream.generate(() -> Box.point(random.nextInt(side), random.nextInt(side)))
                .limit(POINTS)
                .toList();
        return points.stream()
                .map(a -> points.stream()
                        .mapToInt(b -> relator.relate(a, b, frame))
                        .toArray())
                .toArray(int[][]::new);
    }
}
