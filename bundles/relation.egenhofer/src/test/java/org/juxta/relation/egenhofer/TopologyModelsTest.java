package org.juxta.relation.egenhofer;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileGrid;
import org.juxta.relation.cover.Cover;
import org.juxta.testkit.RandomScenes;
import org.juxta.toolkit.geometry.Geometries;

/** What the two models of topology have in common. */
class TopologyModelsTest {
    private static final Frame FRAME = Frame.of(10, 10);

    static Stream<RelationModel> models() {
        return Stream.of(new Egenhofer(), new Cover());
    }

    @ParameterizedTest
    @MethodSource("models")
    void theTableAllowsExactlyTheTriplesThatShapesCanHave(RelationModel model) {
        Vocabulary vocabulary = model.vocabulary(Arguments.NONE);
        Relator relator = model.relator(Arguments.NONE);
        int size = vocabulary.size();
        boolean[][][] real = new boolean[size][size][size];
        Random random = new Random(1);
        for (int scene = 0; scene < 90; scene++) {
            boolean tiles = scene >= 60;
            List<Shape> shapes = Stream.generate(() -> tiles
                            ? RandomScenes.envelope(random, new TileGrid(10, 10, 2))
                            : random.nextInt(4) == 0 ? nearlyTheFrame(random) : RandomScenes.shape(random))
                    .limit(60)
                    .toList();
            List<int[]> codes = shapes.stream()
                    .map(a -> shapes.stream()
                            .mapToInt(b -> relator.relate(a, b, FRAME))
                            .toArray())
                    .toList();
            for (int[] fromA : codes) {
                for (int b = 0; b < fromA.length; b++) {
                    int[] fromB = codes.get(b);
                    for (int c = 0; c < fromA.length; c++) {
                        real[fromA[b]][fromB[c]][fromA[c]] = true;
                    }
                }
            }
        }
        for (int ab = 0; ab < size; ab++) {
            for (int bc = 0; bc < size; bc++) {
                for (int ac = 0; ac < size; ac++) {
                    assertThat(vocabulary.composition().allows(ab, bc, ac))
                            .as("%s %s %s", vocabulary.name(ab), vocabulary.name(bc), vocabulary.name(ac))
                            .isEqualTo(real[ab][bc][ac]);
                }
            }
        }
    }

    private static Box nearlyTheFrame(Random random) {
        return new Box(random.nextDouble(), random.nextDouble(), 9 + random.nextDouble(), 9 + random.nextDouble());
    }

    @ParameterizedTest
    @MethodSource("models")
    void boxesNeedNoJts(RelationModel model) throws Exception {
        URL[] withoutJts = Stream.of(Box.class, Geometries.class, model.getClass(), BoxJob.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(withoutJts, ClassLoader.getPlatformClassLoader())) {
            Object name = loader.loadClass(BoxJob.class.getName())
                    .getMethod("relate", String.class)
                    .invoke(null, model.getClass().getName());
            assertThat(name).isIn("inside", "within");
        }
    }

    public static final class BoxJob {
        private BoxJob() {}

        public static String relate(String modelClass) throws ReflectiveOperationException {
            RelationModel model = Class.forName(modelClass)
                    .asSubclass(RelationModel.class)
                    .getConstructor()
                    .newInstance();
            Arguments arguments = Arguments.NONE.with("level", 3).with("tolerance", 1);
            int code = model.relator(arguments).relate(new Box(2, 2, 3, 3), new Box(0, 0, 9, 9), Frame.of(9, 9));
            return model.vocabulary(arguments).name(code);
        }
    }
}
