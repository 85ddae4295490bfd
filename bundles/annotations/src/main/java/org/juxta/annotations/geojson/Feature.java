package org.juxta.annotations.geojson;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Json;

/** One feature. A collection or a bare geometry is read as one too, since its type may come last. */
final class Feature {
    /** The property that holds QuPath's class, with several names joined as QuPath shows them. */
    static final String CLASS = "classification";

    static final String OBJECT_TYPE = "objectType";
    private static final Set<String> OBJECT_TYPES =
            Set.of("annotation", "detection", "cell", "tile", "tmaCore", "tma_core", "root");
    private static final Pattern OLD_TYPE = Pattern.compile("Path(\\w+)Object");

    final int line;
    final Figure figure = new Figure();
    final Map<String, String> properties = new HashMap<>(4);
    final String type;

    @Nullable
    String id;

    int number;
    /** QuPath's slice and time, as the end of a scene's id; nothing for the first of both. */
    String plane = "";

    boolean fromQuPath;
    private final Layer layer;

    /** Reads the object that the parser is at. The features within it go to the layer. */
    Feature(Json json, Layer layer) throws IOException {
        this.layer = layer;
        line = json.line();
        type = readObject(json);
        Matcher old = OLD_TYPE.matcher(id == null ? "" : id);
        if (old.matches()) {
            properties.putIfAbsent(OBJECT_TYPE, old.group(1).toLowerCase(Locale.ROOT));
            fromQuPath = true;
            id = null;
        }
    }

    private String readObject(Json json) throws IOException {
        String kind = "";
        Figure.Coordinates coordinates = null;
        for (String field = json.firstField(); field != null; field = json.nextField()) {
            switch (field) {
                case "type" -> kind = Objects.requireNonNullElse(json.text(), "");
                case "id" -> id = json.key();
                case "features" -> layer.readAll(json);
                case "crs" -> layer.readReferenceSystem(json);
                case "properties" -> readProperties(json);
                case "geometry" -> readObject(json);
                case "coordinates" -> coordinates = Figure.Coordinates.read(json);
                case "geometries" -> {
                    for (boolean more = json.firstElement(); more; more = json.nextElement()) {
                        readObject(json);
                    }
                }
                case "plane" -> readPlane(json);
                default -> json.skip();
            }
        }
        if (coordinates != null) {
            figure.add(kind, coordinates);
        }
        return kind;
    }

    private void readPlane(Json json) throws IOException {
        Map<String, String> place = new HashMap<>();
        json.addTexts(place);
        String name = "#z" + place.getOrDefault("z", "0") + "t" + place.getOrDefault("t", "0");
        plane = name.equals("#z0t0") ? "" : name;
    }

    private void readProperties(Json json) throws IOException {
        for (String key = json.firstField(); key != null; key = json.nextField()) {
            switch (key) {
                case CLASS -> {
                    fromQuPath |= json.isObject();
                    put(CLASS, className(json));
                }
                case OBJECT_TYPE, "object_type" -> {
                    String kind = json.text();
                    fromQuPath |= kind != null && OBJECT_TYPES.contains(kind);
                    put(OBJECT_TYPE, kind);
                }
                case "isLocked" -> {
                    fromQuPath = true;
                    json.skip();
                }
                case "childObjects" -> layer.readAll(json);
                default -> put(key, json.text());
            }
        }
    }

    /** A name, a list of names, or an object that holds either. */
    private static @Nullable String className(Json json) throws IOException {
        if (!json.isArray() && !json.isObject()) {
            return json.text();
        }
        if (json.isArray()) {
            List<String> names = new ArrayList<>();
            while (json.nextElement()) {
                names.add(Objects.requireNonNullElse(json.text(), "").strip());
            }
            return String.join(": ", names);
        }
        String name = null;
        for (String field = json.nextField(); field != null; field = json.nextField()) {
            if (field.equals("name") || field.equals("names")) {
                name = className(json);
            } else {
                json.skip();
            }
        }
        return name;
    }

    private void put(String key, @Nullable String value) {
        if (value != null && !value.isBlank()) {
            properties.put(key, layer.shared(value.strip()));
        }
    }
}
