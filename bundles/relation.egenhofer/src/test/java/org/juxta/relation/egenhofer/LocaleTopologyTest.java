package org.juxta.relation.egenhofer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.Estimates;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;
import org.juxta.relation.cover.Cover;
import org.juxta.testkit.RandomScenes;
import org.juxta.toolkit.geometry.Circle;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;

/** Topology on tile envelopes and circles, and how it can change from a rough view to a fine one. */
class LocaleTopologyTest {
    private static final Egenhofer MODEL = new Egenhofer();
    private static final TileGrid GRID = new TileGrid(23, 18, 2);
    private static final Frame FRAME = Frame.of(23, 18);

    private record Tile(int column, int row) {}

    private static Set<Tile> tiles(TileEnvelope envelope) {
        return envelope.tiles().stream()
                .mapToObj(tile -> new Tile(tile % GRID.columns(), tile / GRID.columns()))
                .collect(Collectors.toSet());
    }

    private static Set<Tile> boundary(Set<Tile> tiles) {
        Set<Tile> boundary = new HashSet<>();
        for (Tile tile : tiles) {
            for (int n = 0; n < 9; n++) {
                if (!tiles.contains(new Tile(tile.column + n % 3 - 1, tile.row + n / 3 - 1))) {
                    boundary.add(tile);
                }
            }
        }
        return boundary;
    }

    private static String byDefinition(Set<Tile> a, Set<Tile> b) {
        Set<Tile> shared = new HashSet<>(a);
        shared.retainAll(b);
        if (shared.isEmpty() || a.equals(b)) {
            return shared.isEmpty() ? "disjoint" : "equals";
        }
        if (b.containsAll(a)) {
            return boundary(b).stream().noneMatch(a::contains) ? "inside" : "covered-by";
        }
        if (a.containsAll(b)) {
            return boundary(a).stream().noneMatch(b::contains) ? "contains" : "covers";
        }
        return boundary(a).containsAll(shared) && boundary(b).containsAll(shared) ? "meets" : "overlaps";
    }

    private static Scene scene(List<? extends Shape> shapes) {
        SceneBuilder builder = new SceneBuilder();
        builder.size(builder.scene("a"), FRAME.width(), FRAME.height());
        shapes.forEach(shape -> builder.add(0, builder.label("x"), 1, shape));
        return builder.build().scene(0);
    }

    private static Scene scene(Supplier<Shape> shapes, int count) {
        return scene(Stream.generate(shapes).limit(count).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void envelopesAreRelatedByTheirTilesAndKeepTheCompositionTable(int level) {
        Arguments arguments = Arguments.NONE.with("level", level);
        Vocabulary vocabulary = MODEL.vocabulary(arguments);
        Relator relator = MODEL.relator(arguments);
        Random random = new Random(level);
        List<TileEnvelope> all = Stream.generate(() -> RandomScenes.envelope(random, GRID))
                .limit(90)
                .toList();
        int[][] codes = new int[all.size()][all.size()];
        Set<String> seen = new HashSet<>();
        for (int a = 0; a < codes.length; a++) {
            for (int b = 0; b < codes.length; b++) {
                codes[a][b] = relator.relate(all.get(a), all.get(b), FRAME);
                String expected = byDefinition(tiles(all.get(a)), tiles(all.get(b)));
                seen.add(expected);
                assertThat(vocabulary.meaning(expected).orElseThrow().get(codes[a][b]))
                        .as(expected)
                        .isTrue();
                if (level > 1 && expected.equals("disjoint")) {
                    double gap = Geometries.of(all.get(a)).distance(Geometries.of(all.get(b)));
                    assertThat(vocabulary.name(codes[a][b]))
                            .endsWith(gap <= Math.hypot(23, 18) / 10 ? "next-to" : "far-from");
                }
            }
        }
        assertThat(seen).hasSize(8);
        int broken = 0;
        for (int[] fromA : codes) {
            for (int b = 0; b < codes.length; b++) {
                for (int c = 0; c < codes.length; c++) {
                    broken += vocabulary.composition().allows(fromA[b], codes[b][c], fromA[c]) ? 0 : 1;
                }
            }
        }
        assertThat(broken).isZero();
    }

    @Property(tries = 300, seed = "1")
    void coverTreatsEnvelopesAsTheirUnions(@ForAll long seed) {
        Random random = new Random(seed);
        TileEnvelope a = RandomScenes.envelope(random, GRID);
        TileEnvelope b = RandomScenes.envelope(random, GRID);
        Relator cover = new Cover().relator(Arguments.NONE);
        assertThat(cover.relate(a, b, FRAME)).isEqualTo(cover.relate(a.region(), b.region(), FRAME));
    }

    @Property(tries = 200, seed = "2")
    void circlesAreTheSmallest(@ForAll long seed) {
        Random random = new Random(seed);
        Shape shape = random.nextBoolean() ? RandomScenes.envelope(random, GRID) : RandomScenes.shape(random);
        MinimumBoundingCircle expected = new MinimumBoundingCircle(Geometries.of(shape));
        Circle circle = Circle.around(shape);
        assertThat(circle.radius()).isCloseTo(expected.getRadius(), within(1e-9));
        assertThat(Math.hypot(circle.x() - expected.getCentre().x, circle.y() - expected.getCentre().y))
                .isLessThan(1e-9);
    }

    /** The other circle has the radius 5 about (0, 0). */
    @ParameterizedTest
    @CsvSource({
        "8, -4, 14, 4, disjoint", "7, -4, 13, 4, meets", "4, -4, 10, 4, overlaps", "-4, -3, 4, 3, equals",
        "3.5, 0, 4.5, 0, inside", "0, 0, 3, 4, covered-by", "-6, 0, 6, 0, contains", "-5, 0, 9, 0, covers"
    })
    void circlesStandInForShapes(double minX, double minY, double maxX, double maxY, String expected) {
        Arguments arguments = Arguments.NONE.with("circles", true);
        int code = MODEL.relator(arguments).relate(new Box(minX, minY, maxX, maxY), new Box(-3, -4, 3, 4), FRAME);
        assertThat(MODEL.vocabulary(arguments).name(code)).isEqualTo(expected);
    }

    @Property(tries = 60, seed = "3")
    void everyRoughViewAllowsTheTrueRelation(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(23, 18, random.nextInt(1, 6));
        boolean tiles = random.nextInt(3) > 0;
        Scene scene = scene(() -> tiles ? RandomScenes.envelope(random, grid) : RandomScenes.shape(random), 30);
        Relator relator = MODEL.relator(Arguments.NONE.with("level", random.nextInt(1, 4)));
        for (int stage = 0; stage < relator.roughStages(); stage++) {
            Estimates estimates = relator.estimate(scene, stage);
            for (int a = 0; a < scene.size(); a++) {
                for (int b = 0; b < scene.size(); b++) {
                    assertThat(estimates.possible(a, b))
                            .contains(relator.relate(scene.shape(a), scene.shape(b), FRAME));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FROM_CIRCLES, FAR_FROM, FAR_FROM",
        "FROM_CIRCLES, NEXT_TO, FAR_FROM NEXT_TO",
        "FROM_CIRCLES, INSIDE, FAR_FROM NEXT_TO MEETS OVERLAPS INSIDE COVERED_BY",
        "FROM_CIRCLES, OVERLAPS, FAR_FROM NEXT_TO MEETS OVERLAPS INSIDE COVERED_BY CONTAINS COVERS",
        "FROM_COARSE_TILES, OVERLAPS, FAR_FROM NEXT_TO MEETS OVERLAPS",
        "FROM_COARSE_TILES, COVERS, FAR_FROM NEXT_TO MEETS OVERLAPS CONTAINS COVERS"
    })
    void theTablesRuleChangesOut(Changes changes, Topology rough, String fine) {
        assertThat(changes.table().get(rough))
                .containsExactlyElementsOf(Arrays.stream(fine.split(" ", -1))
                        .map(Topology::valueOf)
                        .toList());
    }

    @Test
    void aMixtureOfEnvelopesAndOtherShapesIsRefused() {
        Scene scene = scene(List.of(RandomScenes.envelope(new Random(1), GRID), new Box(0, 0, 1, 1)));
        assertThatThrownBy(() -> MODEL.relator(Arguments.NONE).relateAll(scene, new short[1]))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("mixes tile envelopes");
    }
}
