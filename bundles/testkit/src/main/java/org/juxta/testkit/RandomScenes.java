package org.juxta.testkit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;

/**
 * Scenes that are hard on extensions: repeated labels, tied coordinates, flat boxes, points, polygons with holes and
 * parts, shapes that leave the image, images of unknown size, and scenes without objects.
 */
public final class RandomScenes {
    /** The descriptor that groups the scenes into a few units. */
    public static final String UNIT = "unit";

    /** Outlines in a square of side 4: a triangle, a diamond, an L, a square with a hole, and two parts. */
    private static final double[][][][] OUTLINES = {
        {{{0, 0, 4, 0, 0, 4, 0, 0}}},
        {{{2, 0, 0, 2, 2, 4, 4, 2, 2, 0}}},
        {{{0, 0, 2, 0, 2, 2, 4, 2, 4, 4, 0, 4, 0, 0}}},
        {{{0, 0, 4, 0, 4, 4, 0, 4, 0, 0}, {1, 1, 3, 1, 3, 3, 1, 3, 1, 1}}},
        {{{0, 0, 1, 0, 1, 4, 0, 4, 0, 0}}, {{2, 2, 4, 2, 4, 4, 2, 4, 2, 2}}}
    };

    private static final int SIDE = 8;
    private static final int WORD = 64;

    private RandomScenes() {}

    /** Up to 8 scenes of up to 7 objects with up to 4 labels: small enough to mine by brute force at any size. */
    public static SceneCollection small(Random random) {
        return Sketch.collection(smallSketches(random));
    }

    /** A few small scenes around one or two of more than 64 objects, which brute force can mine up to size 3. */
    public static SceneCollection crowded(Random random) {
        return Sketch.collection(crowdedSketches(random));
    }

    /** So many scenes, each with up to {@code mostObjects} objects that have up to so many labels. */
    public static SceneCollection of(Random random, int scenes, int mostObjects, int labels) {
        return Sketch.collection(sketches(random, scenes, mostObjects, labels));
    }

    /** A shape on a grid from -1 to 9, which is coarse enough for shapes to touch and to coincide. */
    public static Shape shape(Random random) {
        return shape(random, SIDE, 1);
    }

    /** One or two rectangles of tiles, at times with a tile missing. The centre is a tile's corner. */
    public static TileEnvelope envelope(Random random, TileGrid grid) {
        BitSet tiles = new BitSet();
        int columns = grid.columns();
        for (int left = random.nextInt(4) == 0 ? 2 : 1; left > 0; left--) {
            int[] xs = random.ints(2, -1, columns + 1)
                    .map(x -> Math.max(0, Math.min(x, columns - 1)))
                    .sorted()
                    .toArray();
            int[] ys = random.ints(2, -1, grid.rows() + 1)
                    .map(y -> Math.max(0, Math.min(y, grid.rows() - 1)))
                    .sorted()
                    .toArray();
            for (int row = ys[0]; row <= ys[1]; row++) {
                tiles.set(row * columns + xs[0], row * columns + xs[1] + 1);
            }
        }
        if (tiles.cardinality() > 1 && random.nextInt(3) == 0) {
            tiles.clear(random.nextInt(tiles.length()));
        }
        int centre = tiles.nextSetBit(random.nextInt(tiles.length()));
        return new TileEnvelope(grid, tiles, grid.x(centre % columns), grid.y(centre / columns));
    }

    static List<Sketch> smallSketches(Random random) {
        return sketches(random, random.nextInt(9), random.nextInt(3, 8), random.nextInt(1, 5));
    }

    static List<Sketch> crowdedSketches(Random random) {
        int labels = random.nextInt(1, 4);
        List<Sketch> sketches = sketches(random, 3, 6, labels);
        for (int left = random.nextInt(1, 3); left > 0; left--) {
            sketches.add(random.nextInt(sketches.size()), crowdedSketch(random, labels));
        }
        return sketches;
    }

    static Sketch crowdedSketch(Random random, int labels) {
        return sketch(random, WORD + random.nextInt(1, 6), labels, 3);
    }

    static List<Sketch> sketches(Random random, int scenes, int mostObjects, int labels) {
        List<Sketch> sketches = new ArrayList<>();
        for (int scene = 0; scene < scenes; scene++) {
            sketches.add(sketch(random, random.nextInt(mostObjects + 1), labels, scenes / 2 + 1));
        }
        return sketches;
    }

    static Sketch sketch(Random random, int objects, int labels, int units) {
        int side = Input.anyOf(List.of(2, 4, SIDE, SIDE, 100), random);
        // Tenths have no exact binary form, so their ties are ties only up to rounding.
        double step = Input.anyOf(List.of(1.0, 1.0, 1.0, 0.1, 40.0), random);
        List<Sketch.Thing> things = new ArrayList<>();
        for (int object = 0; object < objects; object++) {
            boolean twin = object > 0 && random.nextInt(10) == 0;
            Shape shape = twin ? Input.anyOf(things, random).shape() : shape(random, side, step);
            things.add(new Sketch.Thing(random.nextInt(labels), shape));
        }
        Frame size = Frame.of(side * step * random.nextInt(1, 3), side * step);
        return new Sketch(random.nextInt(units), random.nextInt(5) == 0 ? Optional.empty() : Optional.of(size), things);
    }

    private static Shape shape(Random random, int side, double step) {
        int[] xs = random.ints(2, -1, side + 2).sorted().toArray();
        int[] ys = random.ints(2, -1, side + 2).sorted().toArray();
        Box box = new Box(xs[0] * step, ys[0] * step, xs[1] * step, ys[1] * step);
        return switch (random.nextInt(8)) {
            case 0 -> Box.point(box.minX(), box.maxY());
            case 1, 2 -> box.area() > 0 ? region(random, box) : box;
            default -> box;
        };
    }

    private static Shape region(Random random, Box box) {
        return new Region(OUTLINES[random.nextInt(OUTLINES.length)])
                .moved(Frame.of(4, 4), new Frame(box.minX(), box.minY(), box.width(), box.height()));
    }
}
