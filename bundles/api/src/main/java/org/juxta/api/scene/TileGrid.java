package org.juxta.api.scene;

import java.util.BitSet;

/**
 * Square tiles over an image, numbered row by row. The image's edges cut the last column and row.
 *
 * @param width the image's, in pixels
 * @param height the image's, in pixels
 * @param tile the side of a tile, in pixels
 */
public record TileGrid(int width, int height, int tile) {
    public TileGrid {
        if (width < 1 || height < 1 || tile < 1) {
            throw new IllegalArgumentException("tiles of " + tile + " over " + width + " by " + height + " pixels");
        }
    }

    public int columns() {
        return (width - 1) / tile + 1;
    }

    public int rows() {
        return (height - 1) / tile + 1;
    }

    /** Where a column starts, or the last one ends. */
    public int x(int column) {
        return Math.min(width, column * tile);
    }

    /** Where a row starts, or the last one ends. */
    public int y(int row) {
        return Math.min(height, row * tile);
    }

    /** The union of at least one tile, as a valid polygon. */
    public Region region(BitSet tiles) {
        return new TileEnvelope(this, tiles, 0, 0).region();
    }
}
