package org.juxta.annotations.yolo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Marks;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads YOLO's label files. */
@Component
public final class YoloReader implements SceneReader {
    static final Parameter<String> ROWS = Parameter.choice(
            "rows",
            "What YOLO rows of many numbers hold, where they leave it in doubt: polygon or pose",
            "polygon",
            "pose");
    static final Parameter<String> IMAGE_SIZE =
            Parameter.text("image-size", "The size of the images that are not at hand, as in 640x480");
    static final Predicate<Path> TEXT = Folders.ending("txt");
    static final Predicate<Path> YAML = Folders.ending("yaml", "yml");
    private static final Pattern ROW =
            Pattern.compile("\\s*[0-9]+(\\.0*(e\\+00)?)?([ \\t]+[-+]?[0-9.][-+0-9.,eE]*){4}");
    private static final Pattern NAMES = Pattern.compile("(?m)^names\\s*:");

    @Override
    public String name() {
        return "yolo";
    }

    @Override
    public String description() {
        return "YOLO labels with boxes, polygons or poses: one file, a folder of them, or a data set's root";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Detections.NAMES, Detections.MIN_SCORE, ROWS, IMAGE_SIZE, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        if (describesData(input)) {
            return true;
        }
        return Folders.glance(input, TEXT, file -> {
            String head = Text.head(file);
            return startsWithRow(head) && !Marks.DOTA.isIn(head);
        });
    }

    /** Whether a file is a data set's YAML. */
    static boolean describesData(Path file) {
        return YAML.test(file) && NAMES.matcher(Text.head(file)).find();
    }

    static boolean startsWithRow(String text) {
        return ROW.matcher(text).lookingAt();
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        return new YoloFiles(input, arguments, job).read();
    }
}
