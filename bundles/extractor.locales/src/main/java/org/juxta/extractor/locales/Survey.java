package org.juxta.extractor.locales;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.juxta.api.image.Pixels;
import org.juxta.api.image.Window;
import org.juxta.api.scene.TileGrid;
import org.juxta.extractor.locales.Settings.Feature;

/** The features of every tile of one image. A large image is read in strips. */
final class Survey {
    final TileSums colours;
    final TileSums greys;
    final TileSums edges;
    /** Empty unless grey levels are a feature of this image. */
    final Optional<GreyLevels> levels;

    private final TileGrid grid;
    private final Function<Window, Pixels> source;
    private final int rowsPerStrip;
    private @Nullable Pixels strip;
    private int stripRow;

    Survey(TileGrid grid, Function<Window, Pixels> source, Settings settings, int pixelsPerStrip) {
        this.grid = grid;
        this.source = source;
        rowsPerStrip = Math.max(1, pixelsPerStrip / grid.width() / grid.tile());
        colours = new TileSums(grid);
        greys = new TileSums(grid);
        edges = new TileSums(grid);
        boolean grey = settings.wants(Feature.TONE) && isGrey();
        boolean colour = settings.wants(Feature.COLOUR) || (settings.wants(Feature.TONE) && !grey);
        boolean texture = settings.wants(Feature.DENSITY) || settings.wants(Feature.ORIENTATION);
        levels = grey || settings.wants(Feature.GREY) ? Optional.of(greyLevels()) : Optional.empty();
        for (int row = 0; row < grid.rows(); row += rowsPerStrip) {
            Pixels pixels = strip(row);
            if (colour) {
                add(colours, Colour.classify(pixels), row);
            }
            byte[] brightness = texture || levels.isPresent() ? GreyLevels.brightness(pixels) : new byte[0];
            if (levels.isPresent()) {
                add(greys, levels.get().classify(brightness), row);
            }
            if (texture) {
                add(edges, Edge.classify(brightness, grid.width(), pixels.missing()), row);
            }
        }
    }

    /** The pixels of the strip that starts at a row of tiles, and one more row of pixels on either side, for edges. */
    private Pixels strip(int row) {
        if (strip == null || stripRow != row) {
            int bottom = Math.min(grid.height(), grid.y(endRow(row)) + 1);
            strip = source.apply(new Window(0, top(row), grid.width(), bottom - top(row)));
            stripRow = row;
        }
        return strip;
    }

    private int top(int row) {
        return Math.max(0, grid.y(row) - 1);
    }

    private int endRow(int row) {
        return Math.min(grid.rows(), row + rowsPerStrip);
    }

    private boolean isGrey() {
        for (int row = 0; row < grid.rows(); row += rowsPerStrip) {
            if (!GreyLevels.isGrey(strip(row))) {
                return false;
            }
        }
        return true;
    }

    private GreyLevels greyLevels() {
        return new GreyLevels(histogram(0, 0), histogram(grid.width() / 3, grid.height() / 3));
    }

    /** The brightness of the pixels that lie at least so far from the sides, and from the top and bottom. */
    private long[] histogram(int marginX, int marginY) {
        long[] histogram = new long[256];
        for (int row = 0; row < grid.rows(); row += rowsPerStrip) {
            int firstY = Math.max(marginY, grid.y(row));
            int endY = Math.min(grid.height() - marginY, grid.y(endRow(row)));
            if (firstY >= endY) {
                continue;
            }
            byte[] brightness = GreyLevels.brightness(strip(row));
            BitSet missing = strip(row).missing();
            for (int y = firstY - top(row); y < endY - top(row); y++) {
                int from = y * grid.width() + marginX;
                int to = (y + 1) * grid.width() - marginX;
                for (int at = from; at < to; at++) {
                    histogram[brightness[at] & 0xFF]++;
                }
                for (int at = missing.nextSetBit(from); at >= 0 && at < to; at = missing.nextSetBit(at + 1)) {
                    histogram[brightness[at] & 0xFF]--;
                }
            }
        }
        return histogram;
    }

    private void add(TileSums sums, byte[] classes, int row) {
        BitSet missing = strip(row).missing();
        for (int at = missing.nextSetBit(0); at >= 0; at = missing.nextSetBit(at + 1)) {
            classes[at] = 0;
        }
        sums.add(classes, top(row), row, endRow(row));
    }
}
