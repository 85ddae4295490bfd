package org.juxta.annotations.coco;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.juxta.annotations.files.Detections;
import org.juxta.annotations.files.Marks;
import org.juxta.annotations.files.Uprights;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads COCO's annotations and lists of detections. */
@Component
public final class CocoReader implements SceneReader {
    static final Parameter<Boolean> CROWDS = Parameter.flag("crowds", "Keep each crowd as one object");
    static final Predicate<Path> JSON = Folders.ending("json");
    private static final Pattern SECTION = Pattern.compile("\"(images|annotations|categories)\"\\s*:\\s*\\[");

    @Override
    public String name() {
        return "coco";
    }

    @Override
    public String description() {
        return "COCO JSON with boxes, polygons or run lengths, or a list of detections";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(CROWDS, Detections.MIN_SCORE, Detections.NAMES, Uprights.DRAWN_ON, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, JSON, file -> isCoco(Text.head(file), Files.isDirectory(input)));
    }

    /** YOLO exports list their categories in a JSON file too, so in a folder those alone are not enough. */
    static boolean isCoco(String head, boolean inFolder) {
        String start = head.stripLeading();
        if (start.startsWith("[")) {
            return start.contains("\"image_id\"") && !Marks.GEOJSON.isIn(start);
        }
        return start.startsWith("{")
                && SECTION.matcher(start)
                        .results()
                        .anyMatch(
                                section -> !inFolder || !section.group(1).equals("categories") || Text.isCutShort(head))
                && !Marks.LABELME.isIn(start);
    }

    @Override
    public Optional<String> explain(Path input) throws IOException {
        return JSON.test(input) && !Text.head(input).isBlank()
                ? Optional.of("it does not start as COCO's JSON does; give --from coco to read it, or to learn why not")
                : Optional.empty();
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        return new Uprights(arguments, job).checkNear(input, new CocoFiles(arguments, job).read(input));
    }
}
