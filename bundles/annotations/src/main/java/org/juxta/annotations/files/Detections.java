package org.juxta.annotations.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;

/** What the formats of detectors share: scores, and labels that are numbers. Thread-safe. */
public final class Detections {
    public static final Parameter<Double> MIN_SCORE =
            Parameter.number("min-score", "Leave out detections with a lower score", Double.NEGATIVE_INFINITY);
    public static final Parameter<Path> NAMES = Parameter.file(
            "names", "The file that names the classes: a list or data.yaml for YOLO, the ground truth for COCO");
    /** The attribute that holds a score. */
    public static final String SCORE = "score";

    private final Optional<Double> minScore;
    private final Job job;
    private volatile boolean scored;

    public Detections(Arguments arguments, Job job) {
        this.minScore = arguments.find(MIN_SCORE);
        this.job = job;
    }

    /** The file that {@code --names} gives. */
    public static Optional<Path> namesFile(Arguments arguments) {
        Optional<Path> file = arguments.find(NAMES);
        if (file.isPresent() && !Files.isRegularFile(file.get())) {
            throw InputException.in(file.get(), "no such file, for --names");
        }
        return file;
    }

    /** Whether to keep an object. One without a score has NaN, and is kept. */
    public boolean keeps(double score) {
        if (minScore.isEmpty() || Double.isNaN(score)) {
            return true;
        }
        scored = true;
        job.tally("detections below --min-score left out", score < minScore.get() ? 1 : 0);
        return score >= minScore.get();
    }

    /** Call this after reading: a threshold that met no score has not done what the user asked for. */
    public void check(Path input) {
        if (minScore.isPresent() && !scored) {
            throw InputException.in(input, "--min-score was given, but no object has a score");
        }
    }
}
