package org.juxta.api.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Walks round tiles. Tiles joined by their sides make a part. Where two of one part share only a corner the walk passes
 * from one to the other, so that no ring touches itself.
 */
final class TileTracer {
    /** Headings east, south, west and north. A walk keeps its tile on the right. */
    private final int[] steps;

    private final TileRows tiles;
    private final TileGrid grid;
    private final int stride;
    /** The part of each cell, from 1, in the bounds and a margin of one. */
    private final int[] parts;

    private final BitSet walkedTops = new BitSet();

    TileTracer(TileRows tiles, TileGrid grid) {
        this.tiles = tiles;
        this.grid = grid;
        stride = tiles.right - tiles.left + 2;
        steps = new int[] {1, stride, -1, -stride};
        parts = new int[stride * (tiles.bottom - tiles.top + 2)];
        tiles.forEach((column, row) -> parts[(row - tiles.top + 1) * stride + column - tiles.left + 1] = -1);
    }

    Region trace() {
        List<List<double[]>> rings = new ArrayList<>();
        int[] stack = new int[tiles.count];
        for (int cell = 0; cell < parts.length; cell++) {
            if (parts[cell] < 0) {
                rings.add(new ArrayList<>());
                fill(cell, rings.size(), stack);
            }
            if (parts[cell] > 0 && parts[cell - stride] == 0 && !walkedTops.get(cell)) {
                rings.get(parts[cell] - 1).add(ring(cell));
            }
        }
        return new Region(
                rings.stream().map(part -> part.toArray(double[][]::new)).toArray(double[][][]::new));
    }

    private void fill(int start, int part, int[] stack) {
        parts[start] = part;
        stack[0] = start;
        for (int size = 1; size > 0; ) {
            int cell = stack[--size];
            for (int step : steps) {
                if (parts[cell + step] < 0) {
                    parts[cell + step] = part;
                    stack[size++] = cell + step;
                }
            }
        }
    }

    private double[] ring(int start) {
        DoubleStream.Builder corners = DoubleStream.builder();
        int part = parts[start];
        int cell = start;
        int heading = 0;
        do {
            if (heading == 0) {
                walkedTops.set(cell);
            }
            int ahead = cell + steps[heading];
            int left = (heading + 3) & 3;
            if (parts[ahead + steps[left]] == part) {
                addEnd(corners, cell, heading);
                cell = ahead + steps[left];
                heading = left;
            } else if (parts[ahead] == part) {
                cell = ahead;
            } else {
                addEnd(corners, cell, heading);
                heading = (heading + 1) & 3;
            }
        } while (cell != start || heading != 0);
        double[] open = corners.build().toArray();
        double[] ring = new double[open.length + 2];
        System.arraycopy(open, 0, ring, 0, open.length);
        System.arraycopy(open, 0, ring, open.length, 2);
        return ring;
    }

    /** Adds the corner at which a cell's side ends. */
    private void addEnd(DoubleStream.Builder corners, int cell, int heading) {
        corners.add(grid.x(tiles.left + cell % stride - (heading < 2 ? 0 : 1)));
        corners.add(grid.y(tiles.top + cell / stride - (heading == 1 || heading == 2 ? 0 : 1)));
    }
}
