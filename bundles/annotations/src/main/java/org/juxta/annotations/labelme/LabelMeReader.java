package org.juxta.annotations.labelme;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Marks;
import org.juxta.annotations.files.SceneFiles;
import org.juxta.annotations.files.Sheet;
import org.juxta.annotations.files.Uprights;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads LabelMe's JSON files. An embedded picture is passed over. */
@Component
public final class LabelMeReader implements SceneReader {
    private static final Predicate<Path> JSON = Folders.ending("json");

    @Override
    public String name() {
        return "labelme";
    }

    @Override
    public String description() {
        return "LabelMe JSON: one file, or a folder of them";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Uprights.DRAWN_ON, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, JSON, file -> Marks.LABELME.isIn(Text.head(file)));
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        Faults faults = new Faults(arguments, job);
        SceneFiles files = new SceneFiles(
                input, JSON, all -> Marks.jsonFiles(input, all, "LabelMe", Marks.LABELME::isIn, job), faults);
        return files.merge(files.readEach((file, id) -> Json.read(file, json -> read(json, id, faults))), arguments);
    }

    private static SceneBuilder read(Json json, String id, Faults faults) throws IOException {
        Sheet sheet = new Sheet(new SceneBuilder(), id, faults.job());
        Map<String, String> flags = new TreeMap<>();
        double width = 0;
        double height = 0;
        boolean hasShapes = false;
        for (String field = json.firstField(); field != null; field = json.nextField()) {
            switch (field) {
                case "imageWidth" -> width = json.number();
                case "imageHeight" -> height = json.number();
                case "flags" -> json.addTexts(flags);
                case "shapes" -> {
                    hasShapes = json.isArray();
                    readShapes(json, sheet, faults);
                }
                default -> json.skip();
            }
        }
        if (!hasShapes) {
            throw InputException.in(json.file, "it has no list of shapes, so it is not LabelMe's");
        }
        sheet.size(width, height);
        flags.forEach(sheet::descriptor);
        return sheet.finish();
    }

    private static void readShapes(Json json, Sheet sheet, Faults faults) throws IOException {
        int number = 0;
        for (boolean more = json.firstElement(); more; more = json.nextElement()) {
            int line = json.line();
            Figure figure = new Figure(json, ++number);
            faults.guard("shapes", json.file, line, () -> figure.addTo(sheet, faults.job()));
        }
    }
}
