package org.juxta.api.retrieval;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;

/**
 * What one vector stands for: a whole image, or a window of one. Tiles are ordered by file, then from top to bottom.
 *
 * @param mark what follows the file's name in the id of a slice, such as {@code #12}; mostly empty
 * @param whole whether the window is all of the image
 * @param transform that of the whole image
 */
public record Tile(Path file, String mark, Window window, boolean whole, Optional<MapTransform> transform)
        implements Comparable<Tile> {
    private static final Comparator<Tile> ORDER = Comparator.comparing(Tile::file)
            .thenComparing(Tile::mark)
            .thenComparingInt(tile -> tile.window.y())
            .thenComparingInt(tile -> tile.window.x());

    /** A place on a map. In longitude and latitude, x is the longitude. */
    public record Place(double x, double y) {}

    /** The window's four corners in the image's own reference system; none if it is not georeferenced. */
    public List<Place> corners() {
        int[] xs = {window.x(), window.x(), window.endX(), window.endX()};
        int[] ys = {window.y(), window.endY(), window.endY(), window.y()};
        return transform.stream()
                .flatMap(map -> IntStream.range(0, xs.length)
                        .mapToObj(at -> new Place(map.mapX(xs[at], ys[at]), map.mapY(xs[at], ys[at]))))
                .toList();
    }

    @Override
    public int compareTo(Tile other) {
        return ORDER.compare(this, other);
    }
}
