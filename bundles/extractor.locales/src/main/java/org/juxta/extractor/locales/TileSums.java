package org.juxta.extractor.locales;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.juxta.api.scene.TileGrid;

/**
 * For each class of pixel and each tile, the moments of those pixels about the tile's corner. All four lie in one long,
 * so a pixel costs one addition. Class 0 is not counted.
 */
final class TileSums {
    /** The widest tile whose moments fit into a long. */
    static final int WIDEST = 32;

    private static final int CLASSES = 16;
    private static final int X = 12;
    private static final int Y = 27;
    private static final int SQUARES = 42;
    private static final int RUN = Long.BYTES;
    private static final VarHandle RUNS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** What the pixel at each place of a tile adds, and what a run of pixels from there does. */
    private static final long[] OF_PIXEL = new long[WIDEST * WIDEST];

    private static final long[] OF_RUN = new long[WIDEST * WIDEST];

    static {
        Arrays.setAll(OF_PIXEL, at -> {
            long x = at % WIDEST;
            long y = at / WIDEST;
            return 1 | x << X | y << Y | (x * x + y * y) << SQUARES;
        });
        for (int at = 0; at + RUN <= OF_RUN.length; at++) {
            for (int pixel = at; pixel < at + RUN; pixel++) {
                OF_RUN[at] += OF_PIXEL[pixel];
            }
        }
    }

    private final TileGrid grid;
    /** Empty for a class that no pixel has. */
    private final long[][] byClass = new long[CLASSES][0];

    TileSums(TileGrid grid) {
        this.grid = grid;
    }

    /** Counts some rows of tiles, from the classes of whole rows of pixels that start at {@code top}. */
    void add(byte[] classes, int top, int fromRow, int toRow) {
        int columns = grid.columns();
        long[] sums = new long[CLASSES];
        for (int row = fromRow; row < toRow; row++) {
            for (int column = 0; column < columns; column++) {
                int corner = (grid.y(row) - top) * grid.width() + grid.x(column);
                addTile(classes, corner, grid.x(column + 1) - grid.x(column), grid.y(row + 1) - grid.y(row), sums);
                for (int pixelClass = 1; pixelClass < CLASSES; pixelClass++) {
                    if (sums[pixelClass] != 0) {
                        plane(pixelClass)[row * columns + column] = sums[pixelClass];
                        sums[pixelClass] = 0;
                    }
                }
            }
        }
    }

    private void addTile(byte[] classes, int corner, int width, int height, long[] sums) {
        for (int y = 0; y < height; y++) {
            int at = corner + y * grid.width();
            int place = y * WIDEST;
            int end = at + width;
            for (; at + RUN <= end; at += RUN, place += RUN) {
                long run = (long) RUNS.get(classes, at);
                if (run == Long.rotateLeft(run, Byte.SIZE)) {
                    sums[(int) run & (CLASSES - 1)] += OF_RUN[place];
                } else {
                    for (int pixel = 0; pixel < RUN; pixel++) {
                        sums[(int) (run >>> (Byte.SIZE * pixel)) & (CLASSES - 1)] += OF_PIXEL[place + pixel];
                    }
                }
            }
            for (; at < end; at++, place++) {
                sums[classes[at]] += OF_PIXEL[place];
            }
        }
    }

    private long[] plane(int pixelClass) {
        if (byClass[pixelClass].length == 0) {
            byClass[pixelClass] = new long[grid.columns() * grid.rows()];
        }
        return byClass[pixelClass];
    }

    /** Each tile's sums over a range of classes, or nothing if no pixel has any. Do not change the array. */
    long[] of(int firstClass, int lastClass) {
        long[] total = byClass[firstClass];
        for (int pixelClass = firstClass + 1; pixelClass <= lastClass; pixelClass++) {
            if (byClass[pixelClass].length > 0) {
                long[] next = byClass[pixelClass].clone();
                for (int tile = 0; tile < total.length; tile++) {
                    next[tile] += total[tile];
                }
                total = next;
            }
        }
        return total;
    }

    static int count(long sums) {
        return (int) sums & ((1 << X) - 1);
    }

    /** The moments in the image of a tile whose corner lies at this pixel. */
    static Moments moments(long sums, int left, int top) {
        double count = count(sums);
        double x = (double) (sums >>> X & ((1 << (Y - X)) - 1));
        double y = (double) (sums >>> Y & ((1 << (SQUARES - Y)) - 1));
        double dx = left + 0.5;
        double dy = top + 0.5;
        double squares = (double) (sums >>> SQUARES) + 2 * (dx * x + dy * y) + count * (dx * dx + dy * dy);
        return new Moments(count, x + count * dx, y + count * dy, squares);
    }
}
