package org.juxta.extractor.locales;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;

/**
 * Grows the tiles of one feature into envelopes. At the base, neighbouring tiles link. Each level above halves the grid,
 * and a node stands for the heaviest piece below it. There pieces of the same or neighbouring nodes link only if that
 * leaves the heavier no more eccentric: a part that fills a gap joins, and a second object beside the first does not.
 */
final class Pyramid {
    private static final int LEVELS = 3;
    private static final int NONE = -1;

    private final TileGrid grid;
    /** The tiles that have the feature. Each starts as a piece, numbered by its place here. */
    private final int[] tiles;

    private final int[] parents;
    private final Moments[] moments;
    private final long[] sums;
    private int pieces;

    /** The piece of each node of the current level. */
    private int[] nodes;

    private int columns;
    private int rows;

    private Pyramid(TileGrid grid, long[] sums, double share) {
        this.grid = grid;
        this.sums = sums;
        columns = grid.columns();
        rows = grid.rows();
        nodes = new int[sums.length];
        tiles = new int[sums.length];
        List<Moments> found = new ArrayList<>();
        for (int row = 0, tile = 0; row < rows; row++) {
            double enoughPerColumn = share * (grid.y(row + 1) - grid.y(row));
            for (int column = 0; column < columns; column++, tile++) {
                nodes[tile] = NONE;
                if (sums[tile] != 0
                        && TileSums.count(sums[tile]) >= enoughPerColumn * (grid.x(column + 1) - grid.x(column))) {
                    nodes[tile] = pieces;
                    tiles[pieces++] = tile;
                    found.add(TileSums.moments(sums[tile], grid.x(column), grid.y(row)));
                }
            }
        }
        moments = found.toArray(new Moments[0]);
        parents = new int[pieces];
        Arrays.setAll(parents, piece -> piece);
    }

    /** The dominant locales of a feature, from its {@link TileSums}. */
    static List<Patch> grow(String label, long[] sums, TileGrid grid, Settings settings) {
        if (sums.length == 0) {
            return List.of();
        }
        Pyramid pyramid = new Pyramid(grid, sums, settings.share());
        pyramid.linkNeighbours(true);
        pyramid.addFringes();
        for (int level = 0; level < LEVELS && pyramid.pieces > 1; level++) {
            pyramid.halve();
            pyramid.linkNeighbours(false);
        }
        return pyramid.patches(label, settings.leastMass());
    }

    private void linkNeighbours(boolean always) {
        for (int row = 0, node = 0; row < rows && pieces > 1; row++) {
            for (int column = 0; column < columns; column++, node++) {
                if (nodes[node] == NONE) {
                    continue;
                }
                if (column > 0) {
                    link(nodes[node], nodes[node - 1], always);
                }
                for (int above = Math.max(0, column - 1);
                        row > 0 && above <= Math.min(columns - 1, column + 1);
                        above++) {
                    link(nodes[node], nodes[(row - 1) * columns + above], always);
                }
            }
        }
    }

    /** A tile with too few pixels of the feature gives them to a piece beside it, so that a rim counts in the mass. */
    private void addFringes() {
        for (int tile = 0; tile < nodes.length && pieces > 0; tile++) {
            if (nodes[tile] == NONE && sums[tile] != 0) {
                int column = tile % columns;
                int row = tile / columns;
                int piece = pieceAround(column, row);
                if (piece != NONE) {
                    int root = root(piece);
                    moments[root] = moments[root].plus(TileSums.moments(sums[tile], grid.x(column), grid.y(row)));
                }
            }
        }
    }

    private int pieceAround(int column, int row) {
        for (int y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
                if (nodes[y * columns + x] != NONE) {
                    return nodes[y * columns + x];
                }
            }
        }
        return NONE;
    }

    private void halve() {
        int width = (columns + 1) / 2;
        int[] above = new int[width * ((rows + 1) / 2)];
        Arrays.fill(above, NONE);
        for (int row = 0, node = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, node++) {
                if (nodes[node] != NONE) {
                    int parent = row / 2 * width + column / 2;
                    above[parent] = link(nodes[node], above[parent], false);
                }
            }
        }
        nodes = above;
        columns = width;
        rows = (rows + 1) / 2;
    }

    /** Joins two pieces if they belong together, and returns the heavier. The second may be {@link #NONE}. */
    private int link(int first, int second, boolean always) {
        int a = root(first);
        int b = second == NONE ? a : root(second);
        if (a == b) {
            return a;
        }
        int heavy = moments[a].mass() > moments[b].mass() ? a : b;
        Moments both = moments[a].plus(moments[b]);
        if (always || both.eccentricity() <= moments[heavy].eccentricity()) {
            parents[a + b - heavy] = heavy;
            moments[heavy] = both;
            pieces--;
        }
        return heavy;
    }

    private int root(int piece) {
        int root = piece;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    private List<Patch> patches(String label, double leastMass) {
        // A bit set is as long as the grid, so only one is held at a time.
        int[] next = new int[parents.length];
        int[] firsts = new int[parents.length];
        Arrays.fill(firsts, NONE);
        for (int piece = parents.length - 1; piece >= 0; piece--) {
            int root = root(piece);
            next[piece] = firsts[root];
            firsts[root] = piece;
        }
        List<Patch> patches = new ArrayList<>();
        BitSet members = new BitSet();
        for (int root = 0; root < firsts.length; root++) {
            Moments sum = moments[root];
            members.clear();
            long massInTiles = 0;
            for (int piece = firsts[root]; piece != NONE; piece = next[piece]) {
                members.set(tiles[piece]);
                massInTiles += TileSums.count(sums[tiles[piece]]);
            }
            if (massInTiles >= leastMass) {
                patches.add(new Patch(label, new TileEnvelope(grid, members, sum.centreX(), sum.centreY()), sum));
            }
        }
        return patches;
    }
}
