package org.juxta.annotations.geojson;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Outlines;
import org.juxta.annotations.files.Sheet;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;

/** The features of one file. They get their shapes and labels once all files have shown which conventions hold. */
final class Layer {
    private static final int BATCH = 4096;
    private static final int MOST_SHARED = 1 << 12;

    final Path file;
    final List<Feature> features = new ArrayList<>();
    boolean hasReferenceSystem;
    private final String id;
    private final Faults faults;
    private final Map<String, String> shared = new HashMap<>();
    private int featuresSeen;

    /** Reads a collection, a list, a single feature, or features that follow each other line by line. */
    Layer(Json json, String id, Faults faults) throws IOException {
        this.file = json.file;
        this.id = id;
        this.faults = faults;
        do {
            if (json.isArray()) {
                readAll(json);
            } else {
                readOne(json);
            }
        } while (json.advance());
    }

    void readAll(Json json) throws IOException {
        if (!json.isArray()) {
            throw json.fault("the features are not a list");
        }
        while (json.nextElement()) {
            readOne(json);
        }
    }

    private void readOne(Json json) throws IOException {
        Feature feature = new Feature(json, this);
        if (feature.type.equals("FeatureCollection")) {
            return;
        }
        feature.number = ++featuresSeen;
        if (featuresSeen % BATCH == 0) {
            faults.job().check();
        }
        faults.guard("features", file, feature.line, () -> {
            feature.figure.check();
            if (!feature.figure.outlines().isEmpty()) {
                features.add(feature);
            } else if (feature.type.equals("Feature") || Figure.isGeometry(feature.type)) {
                faults.job().tally("features without a geometry left out", 1);
            } else {
                throw new InputException("this is no GeoJSON feature, geometry or collection of features");
            }
        });
    }

    void readReferenceSystem(Json json) throws IOException {
        hasReferenceSystem |= json.isObject();
        json.skip();
    }

    /** One copy of a value that many features have. */
    String shared(String value) {
        return shared.size() < MOST_SHARED
                ? shared.computeIfAbsent(value, same -> same)
                : shared.getOrDefault(value, value);
    }

    /** The box around all features, of which there is one at least. */
    Box bounds() {
        return Outlines.bounds(features.stream()
                .flatMap(feature -> feature.figure.outlines().stream())
                .toList());
    }

    /** Parts that merge into its scene, or into one for each of QuPath's planes. */
    List<SceneBuilder> scenes(Conventions conventions) {
        Job job = faults.job();
        SceneBuilder[] parts = new SceneBuilder[features.size() / BATCH + 1];
        Arrays.setAll(parts, part -> new SceneBuilder());
        if (features.isEmpty()) {
            parts[0].scene(id);
        } else if (conventions.isMap()) {
            Box map = bounds();
            features.forEach(feature -> feature.figure.flip(map.minX(), map.maxY()));
            new Sheet(parts[0], id, job).size(map.width(), map.height());
        }
        job.parallel("shaping", parts.length, part -> {
            for (Feature feature : features.subList(part * BATCH, Math.min(features.size(), (part + 1) * BATCH))) {
                Sheet.Mark mark =
                        new Sheet.Mark(feature.number, feature.id, conventions.takeLabel(feature), feature.properties);
                faults.guard(
                        "features",
                        file,
                        feature.line,
                        () -> feature.figure.addTo(new Sheet(parts[part], id + feature.plane, job), mark, job));
            }
        });
        features.clear();
        return List.of(parts);
    }
}
