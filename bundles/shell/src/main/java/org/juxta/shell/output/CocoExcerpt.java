package org.juxta.shell.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.juxta.api.query.Match;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * Copies a COCO file with only some of its images and annotations. All else stays as it is: the ids of images and
 * categories, licences, key points, run lengths.
 */
public final class CocoExcerpt {
    private static final String IMAGES = "images";
    private static final String ANNOTATIONS = "annotations";
    private static final JsonFactory JSON = new JsonFactory();

    /** An image's id and name, or an annotation's id and that of its image. */
    private record Entry(String id, String other) {}

    private final Path source;
    private final Map<String, BitSet> kept;

    private CocoExcerpt(Path source, Map<String, BitSet> kept) {
        this.source = source;
        this.kept = kept;
    }

    /**
     * The excerpt with these objects, if the file is COCO and its names and ids tell just which entries they are.
     *
     * @param whole whether all annotations of the images are wanted
     */
    public static Optional<CocoExcerpt> of(Path source, SceneCollection scenes, List<Match> wanted, boolean whole)
            throws IOException {
        Map<String, Set<String>> byName = new HashMap<>();
        for (Match image : wanted) {
            Scene scene = scenes.scene(image.scene());
            byName.put(scene.id(), image.objects().stream().map(scene::objectId).collect(Collectors.toSet()));
        }
        Map<String, List<Entry>> lists = entries(source);
        List<Entry> images = lists.getOrDefault(IMAGES, List.of());
        Map<String, Set<String>> byId = new HashMap<>();
        BitSet keptImages = new BitSet();
        for (int at = 0; at < images.size(); at++) {
            Set<String> objects = byName.get(images.get(at).other());
            if (objects != null) {
                byId.put(images.get(at).id(), objects);
                keptImages.set(at);
            }
        }
        List<Entry> annotations = lists.getOrDefault(ANNOTATIONS, List.of());
        BitSet keptAnnotations = new BitSet();
        long missing =
                wanted.stream().mapToLong(image -> image.objects().size()).sum();
        for (int at = 0; at < annotations.size(); at++) {
            Set<String> objects = byId.get(annotations.get(at).other());
            boolean matched =
                    objects != null && objects.contains(annotations.get(at).id());
            missing -= matched ? 1 : 0;
            keptAnnotations.set(at, matched || (whole && objects != null));
        }
        return !images.isEmpty() && keptImages.cardinality() == wanted.size() && missing == 0
                ? Optional.of(new CocoExcerpt(source, Map.of(IMAGES, keptImages, ANNOTATIONS, keptAnnotations)))
                : Optional.empty();
    }

    /** Nothing if the file is no strict JSON. */
    private static Map<String, List<Entry>> entries(Path source) throws IOException {
        Map<String, List<Entry>> lists = new HashMap<>();
        try (JsonParser in = JSON.createParser(source.toFile())) {
            in.nextToken();
            for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
                if (in.nextToken() == JsonToken.START_ARRAY && (name.equals(IMAGES) || name.equals(ANNOTATIONS))) {
                    lists.put(name, list(in, name.equals(IMAGES) ? "file_name" : "image_id"));
                } else {
                    in.skipChildren();
                }
            }
            return lists;
        } catch (JsonProcessingException notJson) {
            return Map.of();
        }
    }

    private static List<Entry> list(JsonParser in, String otherField) throws IOException {
        List<Entry> entries = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            String id = "";
            String other = "";
            if (in.isExpectedStartObjectToken()) {
                for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
                    in.nextToken();
                    id = field.equals("id") ? in.getText() : id;
                    other = field.equals(otherField) ? in.getText() : other;
                    in.skipChildren();
                }
            }
            in.skipChildren();
            entries.add(new Entry(id, other));
        }
        return entries;
    }

    public void write(OutputStream destination) throws IOException {
        try (JsonParser in = JSON.createParser(source.toFile())) {
            JsonGenerator out = JSON.createGenerator(destination);
            in.nextToken();
            out.writeStartObject();
            for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
                out.writeFieldName(name);
                BitSet places = kept.get(name);
                if (in.nextToken() == JsonToken.START_ARRAY && places != null) {
                    copySome(in, places, out);
                } else {
                    out.copyCurrentStructure(in);
                }
            }
            out.writeEndObject();
            out.writeRaw('\n');
            out.flush();
        }
    }

    private static void copySome(JsonParser in, BitSet places, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (int at = 0; in.nextToken() != JsonToken.END_ARRAY; at++) {
            if (places.get(at)) {
                out.copyCurrentStructure(in);
            } else {
                in.skipChildren();
            }
        }
        out.writeEndArray();
    }
}
