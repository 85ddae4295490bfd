package org.juxta.annotations.files;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.juxta.api.InputLimit;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Mask;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Shapes from the numbers that annotation tools write. */
public final class Outlines {
    private static final int LONGEST_SIDE = 1 << 20;
    private static final int ELLIPSE_SIDES = 64;
    /** The width of a line, as a share of its extent. */
    private static final double HAIR = 1e-6;
    /** Up to here an outline may be a box. */
    private static final int RECTANGLE_NUMBERS = 10;

    private Outlines() {}

    /** Whether some numbers are one point or more, as x, y, x, y … */
    public static boolean arePoints(double[] numbers) {
        for (double number : numbers) {
            if (Double.isNaN(number)) {
                return false;
            }
        }
        return numbers.length > 0 && numbers.length % 2 == 0;
    }

    /** The box between two corners, in whichever order they were dragged. */
    public static Box box(double x1, double y1, double x2, double y2, Job job) {
        if (x1 > x2 || y1 > y2) {
            job.tally("boxes whose corners were put in order", 1);
        }
        return new Box(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    }

    /** A shape turned about its centre by the attribute {@code rotation}, in which CVAT writes clockwise degrees. */
    public static Shape turned(Shape shape, Map<String, String> attributes) {
        double degrees = Numbers.parse(attributes.getOrDefault("rotation", ""));
        return Double.isNaN(degrees) || degrees % 180 == 0
                ? shape
                : transformed(
                        shape,
                        AffineTransformation.rotationInstance(
                                Math.toRadians(degrees), shape.centreX(), shape.centreY()));
    }

    /** A shape turned, mirrored or shifted. */
    public static Shape transformed(Shape shape, AffineTransformation transformation) {
        Geometry moved = transformation.transform(Geometries.of(shape));
        return moved.getDimension() < 2
                ? line(List.of(Geometries.coordinates(moved)))
                : moved.isRectangle()
                        ? bounds(moved)
                        : Geometries.repaired(moved).map(Shape.class::cast).orElseGet(() -> bounds(moved));
    }

    /** The ellipse within a box, as a polygon. */
    public static Shape ellipse(Box box) {
        if (box.area() == 0) {
            return box;
        }
        double[] ring = new double[2 * ELLIPSE_SIDES + 2];
        for (int corner = 0; corner <= ELLIPSE_SIDES; corner++) {
            double angle = 2 * Math.PI * (corner % ELLIPSE_SIDES) / ELLIPSE_SIDES;
            ring[2 * corner] = box.centreX() + box.width() / 2 * StrictMath.cos(angle);
            ring[2 * corner + 1] = box.centreY() + box.height() / 2 * StrictMath.sin(angle);
        }
        return new Region(new double[][][] {{ring}});
    }

    /** Some lines of a point or more each. Unless they make a flat box, they become a hair-thin polygon of the same bounds. */
    public static Shape line(List<double[]> lines) {
        Box box = bounds(lines);
        if (box.area() == 0) {
            return box;
        }
        Geometry whole = Geometries.FACTORY.createMultiLineString(
                lines.stream().map(Geometries::line).toArray(LineString[]::new));
        Crossings.check(whole);
        return Geometries.region(whole.buffer(HAIR * Math.hypot(box.width(), box.height()) / 2, 1))
                .filter(hair -> hair.bounds().area() > 0)
                .<Shape>map(hair -> hair.moved(frame(hair.bounds()), frame(box)))
                .orElse(box);
    }

    private static Frame frame(Box box) {
        return new Frame(box.minX(), box.minY(), box.width(), box.height());
    }

    /** The box around some outlines, which have a point at least. */
    public static Box bounds(List<double[]> outlines) {
        Envelope around = new Envelope();
        for (double[] outline : outlines) {
            for (int at = 0; at < outline.length; at += 2) {
                around.expandToInclude(outline[at], outline[at + 1]);
            }
        }
        return new Box(around.getMinX(), around.getMinY(), around.getMaxX(), around.getMaxY());
    }

    private static Box bounds(Geometry geometry) {
        return bounds(List.of(Geometries.coordinates(geometry)));
    }

    /** What some outlines enclose, each given as x, y, x, y … Empty if they enclose nothing. */
    public static Optional<Shape> polygon(List<double[]> outlines, Job job) {
        return withHoles(outlines.stream().map(List::of).toList(), job);
    }

    /** What some parts enclose, each an outline and then its holes; or the line that they are, if they enclose nothing. */
    public static Shape area(List<List<double[]>> parts, Job job) {
        return withHoles(parts, job).orElseGet(() -> {
            job.tally("polygons without area, kept as lines or points", 1);
            return line(parts.stream().map(part -> part.get(0)).toList());
        });
    }

    private static Optional<Shape> withHoles(List<List<double[]>> given, Job job) {
        long numbers = 0;
        for (List<double[]> part : given) {
            for (double[] outline : part) {
                numbers += outline.length;
            }
        }
        InputLimit.VERTICES.check(numbers / 2);
        if (given.size() == 1 && given.get(0).size() == 1 && given.get(0).get(0).length > RECTANGLE_NUMBERS) {
            Optional<Region> plain = SimpleRing.region(given.get(0).get(0));
            if (plain.isPresent()) {
                return Optional.of(plain.get());
            }
        }
        Polygon[] parts = given.stream()
                .filter(part -> isRing(part.get(0)))
                .map(part -> Geometries.FACTORY.createPolygon(
                        Geometries.ring(part.get(0)),
                        part.stream()
                                .skip(1)
                                .filter(Outlines::isRing)
                                .map(Geometries::ring)
                                .toArray(LinearRing[]::new)))
                .toArray(Polygon[]::new);
        Geometry whole = parts.length == 1 ? parts[0] : Geometries.FACTORY.createMultiPolygon(parts);
        boolean valid = whole.isValid();
        if (!valid) {
            Crossings.check(whole.getBoundary());
        }
        Optional<Region> region = valid ? Geometries.region(whole) : Geometries.repaired(whole);
        if (region.isPresent() && (!valid || parts.length < given.size())) {
            job.tally("polygons repaired", 1);
        }
        return region.map(found -> valid && whole.isRectangle() ? found.bounds() : found);
    }

    private static boolean isRing(double[] outline) {
        return outline.length >= 6;
    }

    /** The pixels of runs down the columns, outside and inside by turns. Empty unless they fill the size exactly. */
    public static Optional<Mask> mask(double width, double height, double[] runs) {
        if (!DoubleStream.of(width, height).allMatch(side -> isCount(side) && side > 0 && side <= LONGEST_SIDE)
                || !Arrays.stream(runs).allMatch(Outlines::isCount)
                || Arrays.stream(runs).sum() != width * height) {
            return Optional.empty();
        }
        Mask mask = new Mask((int) width, (int) height);
        long start = 0;
        for (int run = 0; run < runs.length; run++) {
            long end = start + (long) runs[run];
            if (run % 2 == 1) {
                mask.fill(start, end);
            }
            start = end;
        }
        return Optional.of(mask);
    }

    private static boolean isCount(double value) {
        return value >= 0 && value == Math.rint(value);
    }
}
