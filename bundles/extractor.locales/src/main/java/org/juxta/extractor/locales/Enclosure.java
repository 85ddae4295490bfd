package org.juxta.extractor.locales;

import java.util.BitSet;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;

/** Closes the holes of an envelope, so that an island lies inside its lake and not merely beside it. */
final class Enclosure {
    private Enclosure() {}

    /** The envelope with every tile from which no path along tiles' sides leads out. */
    static TileEnvelope of(TileEnvelope envelope) {
        TileGrid grid = envelope.grid();
        Box box = envelope.bounds();
        int left = (int) box.minX() / grid.tile();
        int top = (int) box.minY() / grid.tile();
        int columns = ((int) box.maxX() - 1) / grid.tile() + 1 - left;
        int rows = ((int) box.maxY() - 1) / grid.tile() + 1 - top;
        if (Math.min(columns, rows) < 3) {
            return envelope;
        }
        // The flood starts in a margin of one tile, which also makes it harmless to step from one row into the next.
        int stride = columns + 2;
        boolean[] outside = new boolean[stride * (rows + 2)];
        int[] stack = new int[outside.length];
        int[] steps = {1, -1, stride, -stride};
        outside[0] = true;
        for (int size = 1; size > 0; ) {
            int cell = stack[--size];
            for (int step : steps) {
                int next = cell + step;
                if (next >= 0
                        && next < outside.length
                        && !outside[next]
                        && !envelope.has(left + next % stride - 1, top + next / stride - 1)) {
                    outside[next] = true;
                    stack[size++] = next;
                }
            }
        }
        BitSet tiles = new BitSet();
        int first = top * grid.columns() + left;
        for (int row = 0; row < rows; row++, first += grid.columns()) {
            for (int column = 0; column < columns; column++) {
                if (!outside[(row + 1) * stride + column + 1]) {
                    tiles.set(first + column);
                }
            }
        }
        return new TileEnvelope(grid, tiles, envelope.centreX(), envelope.centreY());
    }
}
