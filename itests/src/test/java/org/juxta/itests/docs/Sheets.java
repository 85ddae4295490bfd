package org.juxta.itests.docs;

import java.util.ArrayList;
import java.util.List;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.itests.docs.Sheet.Example;

/** The shapes of the pictures in {@code docs/relations}. Their names are written here, and not asked of a model. */
final class Sheets {
    private static final List<String> CLOCKWISE =
            List.of("above", "above-right", "right-of", "below-right", "below", "below-left", "left-of", "above-left");
    private static final String SECTORS = "M26.4 0L63.6 90M63.6 0L26.4 90M0 26.4L90 63.6M0 63.6L90 26.4";
    private static final String AXES = "M45 0V90M0 45H90";
    private static final String HALVED_CELLS = "M30 0V90M60 0V90M0 30H90M0 60H90M0 0L90 90M90 0L0 90" + AXES;

    private static final Box DOT = new Box(38, 38, 52, 52);
    private static final Box MIDDLE = new Box(25, 25, 65, 65);
    private static final Box SMALL = new Box(35, 35, 55, 55);
    private static final Box CORNER = new Box(8, 8, 44, 44);
    private static final Box AT_LEFT = new Box(25, 35, 42, 55);
    private static final Box AT_TOP = new Box(35, 25, 55, 42);
    private static final Box ACROSS = new Box(25, 37, 65, 53);
    private static final Box LEFT = new Box(6, 35, 25, 55);
    private static final Box TOP = new Box(35, 6, 55, 25);
    private static final Region RING =
            new Region(new double[][][] {{Sheet.corners(new Box(14, 14, 76, 76)), Sheet.corners(MIDDLE)}});

    private Sheets() {}

    static List<Sheet> all() {
        Choice egenhofer = Choice.of("egenhofer");
        return List.of(
                new Sheet("compass", Choice.of("compass"), 5, SECTORS, directions(11)),
                new Sheet("9dlt", Choice.of("9dlt"), 5, AXES, directions(0)),
                new Sheet("17dlt", Choice.of("17dlt").with("grid", 3), 6, HALVED_CELLS, halves()),
                new Sheet("cover", Choice.of("cover"), 5, "", cover()),
                new Sheet("egenhofer-1", egenhofer, 4, "", firstLevel()),
                new Sheet("egenhofer-2", egenhofer.with("level", 2), 6, "", secondLevel()),
                new Sheet("egenhofer-3", egenhofer.with("level", 3), 4, "", thirdLevel()));
    }

    private static List<Example> directions(int degreesOff) {
        List<Example> examples = new ArrayList<>();
        CLOCKWISE.forEach(name -> examples.add(towards(name, "", degreesOff)));
        examples.add(samePlace());
        return examples;
    }

    private static List<Example> halves() {
        List<Example> examples = new ArrayList<>();
        CLOCKWISE.forEach(name -> examples.addAll(List.of(towards(name, "-ccw", -14), towards(name, "-cw", 14))));
        examples.add(samePlace());
        return examples;
    }

    private static Example samePlace() {
        return new Example("same-place", new Box(33, 41, 57, 49), DOT);
    }

    private static Example towards(String direction, String half, int degreesOff) {
        double angle = Math.toRadians(45 * CLOCKWISE.indexOf(direction) + degreesOff);
        double x = Math.rint(45 + 35 * Math.sin(angle));
        double y = Math.rint(45 - 35 * Math.cos(angle));
        return new Example(direction + half, new Box(x - 6, y - 6, x + 6, y + 6), DOT);
    }

    private static List<Example> cover() {
        Box large = new Box(15, 20, 70, 70);
        Box jutting = new Box(34, 35, 73, 55);
        return List.of(
                new Example("apart", new Box(8, 8, 34, 34), new Box(44, 44, 82, 82)),
                new Example("partly-over", CORNER, new Box(28, 28, 78, 78)),
                new Example("within", jutting, large),
                new Example("around", large, jutting),
                new Example("coincides", new Box(18, 22, 73, 72), large));
    }

    private static List<Example> firstLevel() {
        return List.of(
                new Example("disjoint", new Box(4, 4, 19, 19), MIDDLE),
                new Example("meets", LEFT, MIDDLE),
                new Example("overlaps", CORNER, MIDDLE),
                new Example("equals", MIDDLE, MIDDLE),
                new Example("inside", SMALL, MIDDLE),
                new Example("contains", MIDDLE, SMALL),
                new Example("covered-by", AT_LEFT, MIDDLE),
                new Example("covers", MIDDLE, AT_LEFT));
    }

    private static List<Example> secondLevel() {
        return List.of(
                new Example("horizontal-meets", LEFT, MIDDLE),
                new Example("vertical-meets", TOP, MIDDLE),
                new Example("centre-meets", RING, MIDDLE),
                new Example("horizontal-covered-by", AT_LEFT, MIDDLE),
                new Example("vertical-covered-by", AT_TOP, MIDDLE),
                new Example("centre-covered-by", ACROSS, MIDDLE),
                new Example("horizontal-covers", MIDDLE, AT_LEFT),
                new Example("vertical-covers", MIDDLE, AT_TOP),
                new Example("centre-covers", MIDDLE, ACROSS),
                new Example("next-to", new Box(4, 35, 19, 55), MIDDLE),
                new Example("far-from", new Box(6, 6, 26, 26), new Box(54, 54, 84, 84)));
    }

    private static List<Example> thirdLevel() {
        Box atRight = mirrored(AT_LEFT);
        Box atBottom = mirrored(AT_TOP);
        return List.of(
                new Example("left-meets", LEFT, MIDDLE),
                new Example("right-meets", mirrored(LEFT), MIDDLE),
                new Example("top-meets", TOP, MIDDLE),
                new Example("bottom-meets", mirrored(TOP), MIDDLE),
                new Example("left-covered-by", AT_LEFT, MIDDLE),
                new Example("right-covered-by", atRight, MIDDLE),
                new Example("top-covered-by", AT_TOP, MIDDLE),
                new Example("bottom-covered-by", atBottom, MIDDLE),
                new Example("left-covers", MIDDLE, atRight),
                new Example("right-covers", MIDDLE, AT_LEFT),
                new Example("top-covers", MIDDLE, atBottom),
                new Example("bottom-covers", MIDDLE, AT_TOP),
                new Example("horizontal-next-to", new Box(4, 35, 19, 55), MIDDLE),
                new Example("vertical-next-to", new Box(35, 4, 55, 19), MIDDLE));
    }

    private static Box mirrored(Box box) {
        int side = Sheet.SIDE;
        return new Box(side - box.maxX(), side - box.maxY(), side - box.minX(), side - box.minY());
    }
}
