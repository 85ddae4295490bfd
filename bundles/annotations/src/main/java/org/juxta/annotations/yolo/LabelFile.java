package org.juxta.annotations.yolo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Outlines;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;
import org.juxta.toolkit.geometry.Geometries;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The scene of one label file. */
final class LabelFile {
    /** How far a box's numbers may lie outside 0 to 1. Beyond that they are pixels, or wrong. */
    private static final double BOX_OVERSHOOT = 0.1;
    /** The corners of a turned box can lie well outside the image. */
    private static final double CORNER_OVERSHOOT = 0.5;
    /** What six decimals can be off by. */
    private static final double ROUNDING = 2e-6;

    private static final Frame UNIT = Frame.of(1, 1);

    /** What holds for all files of a reading. {@code rows} is what the user says long rows are. */
    record Settings(Optional<String> rows, Detections detections, Faults faults) {}

    /** A row that was read as a polygon on no other ground than its length. */
    record Guess(Path file, int line, int numbers, boolean couldBePose) {}

    final SceneBuilder builder = new SceneBuilder();
    final List<Guess> guesses = new ArrayList<>();
    private final Settings settings;
    private final PoseLengths poseLengths;
    private final Job job;
    private final Frame frame;
    private final int scene;

    /** Without a size, coordinates stay fractions. */
    LabelFile(String id, Optional<Frame> size, Settings settings, PoseLengths poseLengths) {
        this.settings = settings;
        this.poseLengths = poseLengths;
        job = settings.faults.job();
        frame = size.orElse(UNIT);
        scene = builder.scene(id);
        builder.size(scene, frame.width(), frame.height());
        job.tally(
                "images of unknown size, whose coordinates stay fractions (--image-size gives one)",
                size.isEmpty() ? 1 : 0);
    }

    void read(Path file, Optional<Classes> classes) {
        List<String> lines = Text.lines(file);
        int rows = 0;
        for (int line = 1; line <= lines.size(); line++) {
            List<String> words = Text.words(lines.get(line - 1));
            if (!words.isEmpty()) {
                Line row = new Line(file, line, words, classes);
                int id = ++rows;
                settings.faults.guard("rows", file, line, () -> row.add(id));
            }
        }
    }

    private final class Line {
        private final Path file;
        private final int number;
        private final List<String> words;
        private final Optional<Classes> classes;

        Line(Path file, int number, List<String> words, Optional<Classes> classes) {
            this.file = file;
            this.number = number;
            this.words = words;
            this.classes = classes;
        }

        void add(int id) {
            if (words.size() < 5) {
                throw new InputException("a row needs a class and at least four numbers, separated by blanks");
            }
            String label = label();
            double[] values =
                    words.stream().skip(1).mapToDouble(Numbers::ofWord).toArray();
            LabelRow row = new LabelRow(values);
            int boxNumbers = boxNumbers(row);
            int used = boxNumbers > 0 ? boxNumbers : values.length / 2 * 2;
            Shape shape = boxNumbers > 0 ? box(values) : polygon(Arrays.copyOf(values, used));
            double score = used < values.length ? values[used] : Double.NaN;
            if (score < 0 || score > 1) {
                throw new InputException("the last number, " + words.get(used + 1) + ", is no score from 0 to 1");
            }
            if (boxNumbers == 0 && settings.rows.isEmpty()) {
                guesses.add(new Guess(file, number, values.length, row.couldBePose()));
            }
            if (settings.detections.keeps(score)) {
                int object = builder.add(scene, builder.label(label), id, shape.moved(UNIT, frame));
                if (used < values.length) {
                    builder.attribute(object, Detections.SCORE, words.get(used + 1));
                }
            }
        }

        /** How many numbers a box and its keypoints take, or 0 if the row is a polygon. */
        private int boxNumbers(LabelRow row) {
            int count = row.values.length;
            int declared = classes.map(Classes::keypointNumbers).orElse(0);
            if (count < 6 || settings.rows.equals(Optional.of("polygon"))) {
                return count < 6 ? 4 : 0;
            }
            if (declared > 0 && count - declared != 4 && count - declared != 5) {
                throw new InputException(count + " numbers follow the class, but kpt_shape asks for " + (4 + declared));
            }
            int keypointNumbers = declared > 0 ? declared : row.flaggedKeypointNumbers(poseLengths);
            return keypointNumbers > 0 ? 4 + keypointNumbers : settings.rows.isPresent() ? count : 0;
        }

        private String label() {
            double value = Numbers.parse(words.get(0));
            if (!(value >= 0 && value == (int) value)) {
                throw new InputException("the class is " + Faults.quote(words.get(0)) + ", not a whole number");
            }
            String key = Integer.toString((int) value);
            if (classes.isEmpty()) {
                job.note("labels are class numbers; --names FILE gives their names");
                return key;
            }
            String name = classes.get().names().get(key);
            if (name == null) {
                throw new InputException(
                        "class " + key + " has no name in " + classes.get().file());
            }
            return name;
        }

        private Shape box(double[] values) {
            checkFractions(values, 4, BOX_OVERSHOOT);
            if (values[2] < 0 || values[3] < 0) {
                throw new InputException("the width or height is negative");
            }
            return clipped(new Box(
                    values[0] - values[2] / 2,
                    values[1] - values[3] / 2,
                    values[0] + values[2] / 2,
                    values[1] + values[3] / 2));
        }

        private Shape polygon(double[] outline) {
            checkFractions(outline, outline.length, CORNER_OVERSHOOT);
            return clipped(Outlines.polygon(List.of(outline), job).orElseGet(() -> {
                job.tally("polygons without area, replaced by their bounds", 1);
                return Outlines.bounds(List.of(outline));
            }));
        }

        private void checkFractions(double[] values, int count, double overshoot) {
            for (int at = 0; at < count; at++) {
                if (values[at] < -overshoot || values[at] > 1 + overshoot) {
                    throw new InputException(words.get(at + 1)
                            + " is no fraction of the image; YOLO's numbers run from 0 to 1, and are not pixels");
                }
            }
        }
    }

    private Shape clipped(Shape shape) {
        Box box = shape.bounds();
        double overshoot = Math.max(Math.max(-box.minX(), -box.minY()), Math.max(box.maxX(), box.maxY()) - 1);
        if (overshoot <= 0) {
            return shape;
        }
        job.tally("shapes clipped to the image", overshoot > ROUNDING ? 1 : 0);
        Box inside = new Box(clamp(box.minX()), clamp(box.minY()), clamp(box.maxX()), clamp(box.maxY()));
        return shape instanceof Box
                ? inside
                : Geometries.region(OverlayNGRobust.overlay(
                                Geometries.of(shape), Geometries.of(new Box(0, 0, 1, 1)), OverlayNG.INTERSECTION))
                        .map(Shape.class::cast)
                        .orElse(inside);
    }

    private static double clamp(double fraction) {
        return Math.max(0, Math.min(1, fraction));
    }
}
