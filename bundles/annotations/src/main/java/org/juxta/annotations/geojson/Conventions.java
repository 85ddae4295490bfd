package org.juxta.annotations.geojson;

import static org.juxta.annotations.files.Sheet.UNLABELLED;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.Box;
import org.juxta.toolkit.files.Faults;

/** What GeoJSON leaves open, settled once for all files: which way y grows, and which property is the label. */
final class Conventions {
    private static final List<String> LABEL_KEYS =
            List.of("label", "class", "classname", "classification", "category", "celltype", "type", "name");
    private static final int MOST_KEYS_LISTED = 40;

    private final Job job;
    private final boolean map;
    private final Optional<String> labelKey;

    Conventions(Path input, List<Layer> layers, Arguments arguments, Job job) {
        this.job = job;
        Set<String> keys = new TreeSet<>();
        boolean quPath = false;
        for (Layer layer : layers) {
            for (Feature feature : layer.features) {
                keys.addAll(feature.properties.keySet());
                quPath |= feature.fromQuPath;
            }
        }
        Optional<String> axis = arguments.find(GeoJsonReader.Y_AXIS);
        map = axis.isPresent() ? axis.get().equals("up") : !quPath && requireMaps(layers);
        job.note(
                map
                        ? "read as a map: north is up, and coordinates start at the north-west corner of each file"
                        : "read as a picture: y grows downward");
        Optional<String> given = arguments.find(GeoJsonReader.LABEL_PROPERTY);
        if (given.isPresent() && !keys.contains(given.get())) {
            throw InputException.unknown("property", given.get(), keys);
        }
        labelKey = given.isPresent() || quPath ? given : usualKey(input, keys);
        labelKey.ifPresent(
                key -> job.note("labels are the property " + Faults.quote(key) + "; --label-property chooses another"));
    }

    /** Beyond the range of degrees, a file that names no reference system may hold pixels as well as metres. */
    private static boolean requireMaps(List<Layer> layers) {
        for (Layer layer : layers) {
            if (!layer.hasReferenceSystem && !layer.features.isEmpty() && !areDegrees(layer.bounds())) {
                throw InputException.in(
                        layer.file,
                        "its coordinates could be those of a picture or of a map; give --y-axis down or --y-axis up");
            }
        }
        return true;
    }

    private static boolean areDegrees(Box box) {
        return box.minX() >= -180 && box.maxX() <= 180 && box.minY() >= -90 && box.maxY() <= 90;
    }

    private static Optional<String> usualKey(Path input, Set<String> keys) {
        Optional<String> usual = LABEL_KEYS.stream()
                .flatMap(wanted ->
                        keys.stream().filter(key -> key.replace("_", "").equalsIgnoreCase(wanted)))
                .findFirst();
        if (usual.isEmpty() && !keys.isEmpty()) {
            throw InputException.in(
                    input,
                    "no property is plainly the label; name one with --label-property: "
                            + keys.stream()
                                    .limit(MOST_KEYS_LISTED)
                                    .map(Faults::quote)
                                    .collect(Collectors.joining(", ")));
        }
        return usual;
    }

    boolean isMap() {
        return map;
    }

    /** A feature's label, which is then no longer among its properties. */
    String takeLabel(Feature feature) {
        String label = feature.properties.remove(labelKey.orElse(Feature.CLASS));
        if (label != null) {
            return label;
        }
        if (labelKey.isPresent() || !feature.fromQuPath) {
            job.tally("features without a label, called '" + UNLABELLED + "'", 1);
            return UNLABELLED;
        }
        job.tally("objects without a class, labelled by their name or type", 1);
        return feature.properties.getOrDefault(
                "name", feature.properties.getOrDefault(Feature.OBJECT_TYPE, UNLABELLED));
    }
}
