package org.juxta.annotations.coco;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Outlines;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Mask;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.files.Faults;

/** One entry of {@code annotations}. Its image and category may come later in the file, so it holds their ids. */
final class Annotation {
    private static final double[] NONE = {};

    final int line;
    /** Its place in the list, from 1. */
    final int number;

    @Nullable
    String id;

    @Nullable
    String image;

    @Nullable
    String category;

    boolean crowd;
    double score = Double.NaN;
    Map<String, String> attributes = Map.of();

    @Nullable
    Shape shape;
    /** The size of its run-length mask, if it has one. */
    @Nullable
    Frame maskSize;

    private double[] box = NONE;
    private List<double[]> outlines = List.of();
    private @Nullable RunLengths mask;

    /** Reads the entry that the parser is at. */
    Annotation(Json json, int number) throws IOException {
        this.line = json.line();
        this.number = number;
        for (String field = json.firstField(); field != null; field = json.nextField()) {
            switch (field) {
                case "id" ->
                    id = Optional.ofNullable(json.key())
                            .filter(unused -> id == null)
                            .orElse(id);
                // Where a subset had to be renumbered, this is the id that the object had before.
                case "source_id" -> id = json.key();
                case "image_id" -> image = json.key();
                case "category_id" -> category = json.key();
                case "iscrowd" -> crowd = List.of("1", "true").contains(String.valueOf(json.key()));
                case "score" -> readScore(json);
                case "bbox" -> box = json.numbers();
                case "segmentation" -> readSegmentation(json);
                case "attributes" -> readAttributes(json);
                default -> json.skip();
            }
        }
    }

    private void readScore(Json json) throws IOException {
        score = json.number();
        setAttribute(Detections.SCORE, json.text());
    }

    private void readAttributes(Json json) throws IOException {
        for (String key = json.firstField(); key != null; key = json.nextField()) {
            setAttribute(key, json.text());
        }
    }

    private void setAttribute(String key, @Nullable String value) {
        if (value != null) {
            attributes = attributes.isEmpty() ? new TreeMap<>() : attributes;
            attributes.put(key, value);
        }
    }

    private void readSegmentation(Json json) throws IOException {
        if (json.isObject()) {
            mask = new RunLengths(json);
        } else if (json.isArray()) {
            outlines = new ArrayList<>(1);
            while (json.nextElement()) {
                if (!json.isArray()) {
                    outlines.add(json.remainingNumbers());
                    return;
                }
                outlines.add(json.numbers());
            }
        }
    }

    /** Makes the shape, which is the slow part and so is done apart from parsing. */
    void makeShape(Path file, Job job) {
        if (image == null || category == null) {
            throw fault(
                    file,
                    "has no " + (image == null ? "image_id" : "category_id")
                            + "; only files of object instances are read");
        }
        Optional<? extends Shape> drawn = drawnShape(file, job);
        if (drawn.isEmpty() && (mask != null || outlines.stream().anyMatch(outline -> outline.length > 0))) {
            job.tally("segmentations without area, replaced by their boxes", 1);
        }
        shape = drawn.isPresent() ? drawn.get() : boxShape(file, job);
        box = NONE;
        outlines = List.of();
        mask = null;
    }

    private Optional<? extends Shape> drawnShape(Path file, Job job) {
        if (mask != null) {
            Mask pixels = mask.decode().orElseThrow(() -> fault(file, "has run lengths that do not fill their size"));
            maskSize = pixels.size();
            return pixels.region();
        }
        for (double[] outline : outlines) {
            if (outline.length % 2 != 0 || Double.isNaN(sum(outline))) {
                throw fault(file, "has a polygon that is not a list of x and y numbers");
            }
        }
        try {
            return outlines.isEmpty() ? Optional.empty() : Outlines.polygon(outlines, job);
        } catch (InputException limit) {
            throw fault(file, "is too intricate: " + limit.getMessage());
        }
    }

    private Shape boxShape(Path file, Job job) {
        if (box.length != 4 || !Double.isFinite(sum(box))) {
            throw fault(
                    file, box.length == 0 ? "has no bbox and no segmentation" : "has a bbox that is not four numbers");
        }
        return Outlines.turned(Outlines.box(box[0], box[1], box[0] + box[2], box[1] + box[3], job), attributes);
    }

    private static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    InputException fault(Path file, String cause) {
        return InputException.at(
                file,
                line,
                "annotation " + (id == null ? "number " + number : "with id " + Faults.quote(id)) + " " + cause);
    }
}
