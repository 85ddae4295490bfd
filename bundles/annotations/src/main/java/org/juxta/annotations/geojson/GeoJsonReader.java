package org.juxta.annotations.geojson;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Marks;
import org.juxta.annotations.files.SceneFiles;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Folders;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads GeoJSON. Each file is one scene. */
@Component
public final class GeoJsonReader implements SceneReader {

    static final Parameter<String> LABEL_PROPERTY =
            Parameter.text("label-property", "The property of a feature that holds its label");
    static final Parameter<String> Y_AXIS =
            Parameter.choice("y-axis", "Where y grows: down in pictures, up in maps", "down", "up");
    private static final Predicate<Path> OWN = Folders.ending("geojson", "geojsonl");
    private static final Predicate<Path> JSON = OWN.or(Folders.ending("json"));

    @Override
    public String name() {
        return "geojson";
    }

    @Override
    public String description() {
        return "GeoJSON from QuPath or from maps: one file, or a folder of them";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LABEL_PROPERTY, Y_AXIS, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return Folders.glance(input, JSON, file -> OWN.test(file) || Marks.GEOJSON.isIn(Text.head(file)));
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        Faults faults = new Faults(arguments, job);
        Predicate<String> ours =
                head -> Marks.GEOJSON.isIn(head) || head.strip().equals("[]");
        SceneFiles files = new SceneFiles(
                input,
                JSON,
                all -> !all.isEmpty() && all.stream().allMatch(OWN)
                        ? all
                        : Marks.jsonFiles(input, all, "GeoJSON", ours, job),
                faults);
        List<Layer> layers = files.readEach((file, id) -> Json.read(file, json -> new Layer(json, id, faults)));
        Conventions conventions = new Conventions(input, layers, arguments, job);
        return files.merge(layers.stream()
                .flatMap(layer -> layer.scenes(conventions).stream())
                .toList());
    }
}
