package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.juxta.api.InputException;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.Window;
import org.juxta.api.retrieval.IndexRequest;
import org.juxta.api.retrieval.Tile;

/**
 * How images are cut into tiles.
 *
 * @param side that of a window; 0 for whole images
 * @param mapsOnly whether only large georeferenced images are cut
 */
record Tiling(int side, int stride, boolean mapsOnly) {
    static final Tiling WHOLE = new Tiling(0, 0, false);

    private static final int USUAL_SIDE = 256;
    private static final int LARGEST_WHOLE_MAP = 1024;
    private static final int MOST_WINDOWS = 5_000_000;

    static Tiling of(IndexRequest request) {
        int side = request.window().orElse(USUAL_SIDE);
        int stride = request.stride().orElse(side);
        if (side < 0) {
            throw new InputException("--window must be a number of pixels, or 0 for whole images, not " + side);
        }
        if (request.stride().isPresent() && (stride < 1 || stride > side)) {
            throw new InputException("--stride must be from 1 to the side of a window, " + side + ", not " + stride);
        }
        return new Tiling(side, stride, request.window().isEmpty());
    }

    static Tile tile(ImageEntry entry, Image image, Window window) {
        return new Tile(
                entry.file(),
                entry.id().substring(entry.file().toString().length()),
                window,
                window.equals(image.whole()),
                image.mapTransform());
    }

    /** Whether a tile is a whole image that is larger than a window, and of a kind that is cut. */
    boolean cuts(Tile tile) {
        int longest = Math.max(tile.window().width(), tile.window().height());
        boolean largeMap = tile.transform().isPresent() && longest > LARGEST_WHOLE_MAP;
        return tile.whole() && side > 0 && longest > side && (largeMap || !mapsOnly);
    }

    /** The last window of a row or column ends at the image's edge, so all are of one size and no pixel is left over. */
    List<Tile> tiles(ImageEntry entry, Image image) {
        Tile whole = tile(entry, image, image.whole());
        if (!cuts(whole)) {
            return List.of(whole);
        }
        int width = Math.min(side, image.width());
        int height = Math.min(side, image.height());
        long across = steps(image.width() - width);
        long down = steps(image.height() - height);
        if (across * down > MOST_WINDOWS) {
            throw InputException.in(
                    entry.file(),
                    String.format(
                            Locale.ROOT,
                            "it would give %,d windows, and one image may give %,d; raise --window or --stride",
                            across * down,
                            MOST_WINDOWS));
        }
        List<Tile> tiles = new ArrayList<>();
        for (long row = 0; row < down; row++) {
            for (long column = 0; column < across; column++) {
                int x = (int) Math.min(column * stride, image.width() - width);
                int y = (int) Math.min(row * stride, image.height() - height);
                tiles.add(tile(entry, image, new Window(x, y, width, height)));
            }
        }
        return tiles;
    }

    private long steps(long room) {
        return (room + stride - 1) / stride + 1;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(side);
        out.writeInt(stride);
        out.writeBoolean(mapsOnly);
    }

    static Tiling read(DataInput in) throws IOException {
        return new Tiling(in.readInt(), in.readInt(), in.readBoolean());
    }
}
