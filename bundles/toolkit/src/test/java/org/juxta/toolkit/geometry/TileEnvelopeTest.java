package org.juxta.toolkit.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;
import org.locationtech.jts.geom.Geometry;

class TileEnvelopeTest {
    private static TileEnvelope random(TileGrid grid, Random random) {
        BitSet tiles = new BitSet();
        int count = grid.columns() * grid.rows();
        double density = random.nextDouble();
        for (int tile = random.nextInt(count), end = tile + random.nextInt(count);
                tile < Math.min(end, count);
                tile++) {
            tiles.set(tile, random.nextDouble() < Math.sqrt(density));
        }
        tiles.set(random.nextInt(count));
        TileEnvelope envelope = new TileEnvelope(grid, tiles, 1, 1);
        assertThat(envelope.tiles()).isEqualTo(tiles);
        return envelope;
    }

    private static Box box(TileGrid grid, int tile) {
        int column = tile % grid.columns();
        int row = tile / grid.columns();
        return new Box(grid.x(column), grid.y(row), grid.x(column + 1), grid.y(row + 1));
    }

    @Property(tries = 100, seed = "1")
    void theGeometryIsTheValidUnionOfTheTiles(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(1 + random.nextInt(30), 1 + random.nextInt(30), 3);
        TileEnvelope envelope = random(grid, random);
        List<Geometry> squares = new ArrayList<>();
        envelope.tiles().stream().forEach(tile -> squares.add(Geometries.of(box(grid, tile))));
        Geometry union = Geometries.FACTORY.buildGeometry(squares).union();
        Geometry traced = Geometries.of(envelope);
        assertThat(traced.isValid()).isTrue();
        assertThat(traced.equalsTopo(union)).isTrue();
        assertThat(envelope.area()).isEqualTo(union.getArea());
        assertThat(envelope.bounds()).isEqualTo(envelope.region().bounds());
    }

    @Property(tries = 100, seed = "2")
    void countsMatchThoseMadeTileByTile(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(1 + random.nextInt(450), 1 + random.nextInt(20), 3);
        TileEnvelope a = random(grid, random);
        TileEnvelope b = random(grid, random);
        BitSet shared = a.tiles();
        shared.and(b.tiles());
        int inner = 0;
        boolean touches = false;
        BitSet coarse = new BitSet();
        for (int tile : a.tiles().stream().toArray()) {
            int column = tile % grid.columns();
            int row = tile / grid.columns();
            boolean surrounded = true;
            for (int n = 0; n < 9; n++) {
                touches |= b.has(column + n % 3 - 1, row + n / 3 - 1);
                surrounded &= b.has(column + n % 3 - 1, row + n / 3 - 1);
            }
            inner += surrounded ? 1 : 0;
            coarse.set(row / 4 * ((grid.columns() + 3) / 4) + column / 4);
        }
        assertThat(a.sharedTiles(b)).isEqualTo(shared.cardinality());
        assertThat(a.sharedArea(b))
                .isEqualTo(shared.stream()
                        .mapToDouble(tile -> box(grid, tile).area())
                        .sum());
        assertThat(a.touches(b)).isEqualTo(touches);
        assertThat(a.tilesInInterior(b)).isEqualTo(inner);
        assertThat(a.coarsened(4).tiles()).isEqualTo(coarse);
    }

    @Test
    void keepsTheCentreOfItsMassInASceneAndOnAnotherImage() {
        TileEnvelope envelope = new TileEnvelope(new TileGrid(32, 32, 8), BitSet.valueOf(new long[] {0x60}), 10, 13);
        SceneBuilder builder = new SceneBuilder();
        builder.add(builder.scene("a"), builder.label("red"), 1, envelope);
        Scene scene = builder.build().scene(0);
        assertThat(scene.shape(0)).isSameAs(envelope);
        assertThat(scene.centreX(0)).isEqualTo(10);
        assertThat(envelope.moved(Frame.of(32, 32), Frame.of(32, 32))).isSameAs(envelope);
        Shape doubled = envelope.moved(Frame.of(32, 32), Frame.of(64, 64));
        assertThat(doubled.bounds()).isEqualTo(new Box(16, 16, 48, 32));
        assertThat(doubled.centreY()).isEqualTo(26);
        assertThat(((TileEnvelope) doubled).tileCount()).isEqualTo(8);
        assertThat(envelope.moved(Frame.of(32, 32), Frame.of(4, 4)).bounds()).isEqualTo(new Box(0, 0, 4, 4));
    }
}
