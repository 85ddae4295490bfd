package org.juxta.api.scene;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of a locale. They need not be connected. A boundary tile has one of its eight neighbours outside the
 * envelope or the image; the others are the interior. As a shape it is the union of its tiles, but its centre is that of
 * the locale's mass. Immutable. Envelopes are equal only if they are the same object.
 */
public final class TileEnvelope implements Shape {
    private final TileGrid grid;
    private final TileRows tiles;
    private final Box bounds;
    private final double area;
    private final double centreX;
    private final double centreY;

    // These have final fields only, so they need no lock.
    private @Nullable TileRows interior;
    private @Nullable Region region;

    /** The envelope of at least one tile. Tile (column, row) is bit {@code row * grid.columns() + column}. */
    public TileEnvelope(TileGrid grid, BitSet tiles, double centreX, double centreY) {
        this(grid, TileRows.of(grid, tiles), centreX, centreY);
    }

    private TileEnvelope(TileGrid grid, TileRows tiles, double centreX, double centreY) {
        this.grid = grid;
        this.tiles = tiles;
        this.centreX = centreX;
        this.centreY = centreY;
        bounds = new Box(grid.x(tiles.left), grid.y(tiles.top), grid.x(tiles.right), grid.y(tiles.bottom));
        area = tiles.sharedArea(tiles, grid);
    }

    public TileGrid grid() {
        return grid;
    }

    /** A copy of the tiles, as the constructor takes them. */
    public BitSet tiles() {
        BitSet bits = new BitSet();
        int columns = grid.columns();
        tiles.forEach((column, row) -> bits.set(row * columns + column));
        return bits;
    }

    public int tileCount() {
        return tiles.count;
    }

    /** Whether a tile belongs. None outside the grid does. */
    public boolean has(int column, int row) {
        return tiles.has(column, row);
    }

    /** How many tiles both have. The other envelope is on the same grid. */
    public int sharedTiles(TileEnvelope other) {
        return tiles.shared(onSameGrid(other).tiles);
    }

    /** How many of these tiles are in the interior of another envelope on the same grid. */
    public int tilesInInterior(TileEnvelope other) {
        TileRows known = onSameGrid(other).interior;
        if (known == null) {
            known = other.tiles.interior();
            other.interior = known;
        }
        return tiles.shared(known);
    }

    /** Whether a tile is one of those of another envelope on the same grid, or a neighbour of one. */
    public boolean touches(TileEnvelope other) {
        return tiles.touches(onSameGrid(other).tiles);
    }

    /** The area of the tiles that both have. The other envelope is on the same grid. */
    public double sharedArea(TileEnvelope other) {
        return tiles.sharedArea(onSameGrid(other).tiles, grid);
    }

    private TileEnvelope onSameGrid(TileEnvelope other) {
        if (!grid.equals(other.grid)) {
            throw new IllegalArgumentException("envelopes on " + grid + " and on " + other.grid);
        }
        return other;
    }

    /** The envelope on tiles {@code factor} times as wide. A coarse tile belongs if any of its fine ones does. */
    public TileEnvelope coarsened(int factor) {
        TileGrid coarse = new TileGrid(grid.width(), grid.height(), Math.multiplyExact(grid.tile(), factor));
        BitSet bits = new BitSet();
        int columns = coarse.columns();
        tiles.forEach((column, row) -> bits.set(row / factor * columns + column / factor));
        return new TileEnvelope(coarse, bits, centreX, centreY);
    }

    /** The union of the tiles as a polygon, whose centre is its own centroid. */
    public Region region() {
        Region known = region;
        if (known == null) {
            // A mask runs down its columns, so the rows of tiles are given to it as columns.
            int length = tiles.right - tiles.left;
            Mask turned = new Mask(tiles.bottom - tiles.top, length);
            tiles.forEach((column, row) -> {
                long at = (long) (row - tiles.top) * length + column - tiles.left;
                turned.fill(at, at + 1);
            });
            known = turned.region(corner -> grid.x(tiles.left + corner.y()), corner -> grid.y(tiles.top + corner.x()))
                    .orElseThrow();
            region = known;
        }
        return known;
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public double centreX() {
        return centreX;
    }

    @Override
    public double centreY() {
        return centreY;
    }

    @Override
    public double area() {
        return area;
    }

    /**
     * From its own image to another, it becomes the tiles of that image whose middles it covers, so that it compares
     * with the envelopes there. Between any other frames it becomes a region.
     */
    @Override
    public Shape moved(Frame from, Frame to) {
        if (from.equals(to)) {
            return this;
        }
        TileGrid target = new TileGrid((int) Math.ceil(to.width()), (int) Math.ceil(to.height()), grid.tile());
        if (!from.equals(Frame.of(grid.width(), grid.height()))
                || !to.equals(Frame.of(target.width(), target.height()))) {
            return region().moved(from, to);
        }
        Box reach = bounds.moved(from, to);
        int tile = grid.tile();
        BitSet bits = new BitSet();
        for (int row = (int) reach.minY() / tile; target.y(row) < reach.maxY(); row++) {
            int ownRow = (int) to.moveY((target.y(row) + target.y(row + 1)) / 2.0, from) / tile;
            for (int column = (int) reach.minX() / tile; target.x(column) < reach.maxX(); column++) {
                if (has((int) to.moveX((target.x(column) + target.x(column + 1)) / 2.0, from) / tile, ownRow)) {
                    bits.set(row * target.columns() + column);
                }
            }
        }
        if (bits.isEmpty()) {
            bits.set((int) reach.centreY() / tile * target.columns() + (int) reach.centreX() / tile);
        }
        return new TileEnvelope(target, bits, from.moveX(centreX, to), from.moveY(centreY, to));
    }

    @Override
    public String toString() {
        return "TileEnvelope" + tiles() + " on " + grid + " about " + centreX + ", " + centreY;
    }
}
