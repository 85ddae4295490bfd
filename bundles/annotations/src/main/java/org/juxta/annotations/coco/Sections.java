package org.juxta.annotations.coco;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Json;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Relay;
import org.juxta.api.InputException;
import org.juxta.api.scene.Frame;
import org.juxta.toolkit.files.Faults;

/** The three lists of a COCO file, in whichever order they come. */
final class Sections {
    private static final int BATCH = 256;

    record Image(String name, @Nullable Frame size) {}

    final Map<String, Image> images = new LinkedHashMap<>();
    final Map<String, String> categories = new HashMap<>();
    final List<Annotation> annotations = new ArrayList<>();
    private final Json json;
    private final long fileSize;
    private final Faults faults;
    private final Predicate<Annotation> wanted;
    private int annotationsSeen;
    private boolean listEnded;
    private boolean hasAnnotations;

    private Sections(Json json, Faults faults, Predicate<Annotation> wanted) throws IOException {
        this.json = json;
        this.fileSize = Files.size(json.file);
        this.faults = faults;
        this.wanted = wanted;
    }

    /** Reads a file. Annotations that are not wanted or are bad get no shape. */
    static Sections read(Path file, Faults faults, Predicate<Annotation> wanted) throws IOException {
        return Json.read(file, json -> {
            Sections sections = new Sections(json, faults, wanted);
            sections.readAll();
            return sections;
        });
    }

    private void readAll() throws IOException {
        if (json.isArray()) {
            readAnnotations();
        } else if (json.isObject()) {
            for (String field = json.nextField(); field != null; field = json.nextField()) {
                readSection(field);
            }
        }
        if (!hasAnnotations && images.isEmpty() && categories.isEmpty()) {
            throw InputException.in(json.file, "it has no list of images or annotations, so it is not COCO");
        }
    }

    private void readSection(String name) throws IOException {
        if (!List.of("images", "categories", "annotations").contains(name)) {
            json.skip();
        } else if (!json.isArray()) {
            throw json.fault("'" + name + "' is not a list");
        } else if (name.equals("annotations")) {
            readAnnotations();
        } else {
            while (json.nextElement()) {
                readEntry(name);
            }
        }
    }

    private void readEntry(String section) throws IOException {
        int line = json.line();
        Map<String, String> fields = new HashMap<>();
        for (String field = json.firstField(); field != null; field = json.nextField()) {
            String value = json.key();
            if (value != null && !value.isBlank()) {
                fields.put(field, value);
            }
        }
        String id = fields.get("id");
        if (id == null) {
            throw InputException.at(json.file, line, "an entry of '" + section + "' has no id");
        }
        if (section.equals("categories") && !fields.containsKey("name")) {
            faults.job().tally("categories without a name, labelled by their ids", 1);
        }
        boolean contradicts = section.equals("images")
                ? contradicts(images, id, image(id, fields))
                : contradicts(categories, id, fields.getOrDefault("name", id).strip());
        if (contradicts) {
            throw InputException.at(
                    json.file, line, "two entries of '" + section + "' have the id " + Faults.quote(id));
        }
    }

    private static <T> boolean contradicts(Map<String, T> known, String id, T entry) {
        return !known.computeIfAbsent(id, unused -> entry).equals(entry);
    }

    private static Image image(String id, Map<String, String> fields) {
        double width = Numbers.parse(fields.getOrDefault("width", ""));
        double height = Numbers.parse(fields.getOrDefault("height", ""));
        return new Image(
                fields.getOrDefault("file_name", id), width > 0 && height > 0 ? Frame.of(width, height) : null);
    }

    private void readAnnotations() {
        hasAnnotations = true;
        listEnded = false;
        Relay.run(faults.job(), true, this::nextBatch, this::shape, annotations::addAll);
    }

    private @Nullable List<Annotation> nextBatch() {
        try {
            List<Annotation> batch = new ArrayList<>();
            while (!listEnded && batch.size() < BATCH) {
                listEnded = !json.nextElement();
                if (!listEnded) {
                    batch.add(new Annotation(json, ++annotationsSeen));
                }
            }
            faults.job().progress("reading", Math.min(json.bytesRead(), fileSize), fileSize);
            return batch.isEmpty() ? null : batch;
        } catch (IOException e) {
            throw json.fault(e);
        }
    }

    private List<Annotation> shape(List<Annotation> batch) {
        for (Annotation annotation : batch) {
            try {
                if (wanted.test(annotation)) {
                    annotation.makeShape(json.file, faults.job());
                }
            } catch (InputException fault) {
                faults.skip("annotations", fault);
            }
        }
        return batch;
    }
}
