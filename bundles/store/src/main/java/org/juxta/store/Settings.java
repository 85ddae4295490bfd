package org.juxta.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.Rendering;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Fingerprints;

/** How the scenes of a store were made. A store without images has no settings. */
record Settings(Map<String, String> values) {
    static final Settings NONE = new Settings(Map.of());

    private static final String CONTENT = "content";
    private static final String EXTRACTOR = "extractor";
    private static final String VERSION = "extractor-version";
    private static final String RENDERING = "rendering";
    private static final String UNIT = "unit";
    private static final String OPTION = "--";
    private static final String DIGEST = "digest of --";

    static Settings of(Database database) {
        return new Settings(
                database
                        .list("SELECT key, value FROM settings", row -> Map.entry(row.getString(1), row.getString(2)))
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    static Settings ofAnnotations(SceneCollection scenes) {
        Settings settings = NONE.with(CONTENT, "annotations");
        return scenes.unitKey().map(key -> settings.with(UNIT, key)).orElse(settings);
    }

    /** Defaults are written out, so that they stay the store's when the extractor's change. */
    static Settings ofImages(ExtensionInfo extractor, Arguments arguments) {
        Map<String, String> values = new TreeMap<>(Map.of(
                CONTENT, "images",
                EXTRACTOR, extractor.name(),
                VERSION, extractor.version().replaceFirst("^(\\d+\\.\\d+).*", "$1")));
        for (Parameter<?> parameter : extractor.parameters()) {
            Object value = arguments.find(parameter).map(Object.class::cast).orElse(null);
            if (value instanceof Path file) {
                values.put(OPTION + parameter.name(), Fingerprints.path(file));
                values.put(DIGEST + parameter.name(), Fingerprints.digest(file));
            } else if (value != null && !parameter.name().equals(SceneReader.SKIP_BAD.name())) {
                values.put(OPTION + parameter.name(), value.toString());
            }
        }
        return new Settings(values);
    }

    private Settings with(String key, String value) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(key, value);
        return new Settings(changed);
    }

    Settings with(Rendering rendering) {
        return with(RENDERING, rendering.text());
    }

    private Optional<String> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    boolean isAnnotations() {
        return !values.isEmpty() && extractor().isEmpty();
    }

    Optional<String> extractor() {
        return find(EXTRACTOR);
    }

    Optional<String> unit() {
        return find(UNIT);
    }

    Optional<Rendering> rendering() {
        return find(RENDERING).map(Rendering::parse);
    }

    /** The extractor's recorded arguments, with the given ones in their place. */
    Arguments arguments(Arguments given) {
        Map<String, String> arguments = new TreeMap<>(given.values());
        values.forEach((key, value) -> {
            if (key.startsWith(OPTION)) {
                arguments.putIfAbsent(key.substring(OPTION.length()), value);
            }
        });
        return new Arguments(arguments);
    }

    /** Refuses to go on if the store's scenes were made in another way. Of a file, the content counts and not the path. */
    void requireSameAs(Settings recorded, Path store) {
        if (recorded.values.isEmpty()) {
            return;
        }
        Stream.of(
                        List.of(CONTENT, EXTRACTOR, VERSION),
                        new TreeSet<>(values.keySet()),
                        new TreeSet<>(recorded.values.keySet()))
                .flatMap(keys -> keys.stream())
                .filter(key -> !key.equals(RENDERING) && !find(key).equals(recorded.find(key)))
                .filter(key -> !(key.startsWith(OPTION)
                        && recorded.values.containsKey(DIGEST + key.substring(OPTION.length()))))
                .findFirst()
                .ifPresent(key -> {
                    throw mixed(
                            store,
                            key.startsWith(DIGEST)
                                    ? "was made with other content in the file of --" + key.substring(DIGEST.length())
                                    : "was made with " + recorded.spelled(key) + ", and this would add "
                                            + spelled(key));
                });
    }

    private String spelled(String key) {
        return find(key)
                .map(value -> key.equals(CONTENT) ? value : key + " " + value)
                .orElse("no " + key);
    }

    static InputException mixed(Path store, String difference) {
        return InputException.in(store, "the store " + difference + "; settings cannot be mixed, so use another store");
    }

    void saveTo(Database database) {
        values.forEach((key, value) -> database.change(
                "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value <> ?2",
                key,
                value));
    }
}
