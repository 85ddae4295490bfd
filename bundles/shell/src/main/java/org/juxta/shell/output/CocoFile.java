package org.juxta.shell.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.juxta.api.query.Match;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.geometry.Keyholes;

/** Writes some objects of some images as COCO. */
public final class CocoFile {
    /** What JSON's readers in any language keep exactly. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9][0-9]{0,14}");

    private final SceneCollection scenes;
    private final List<Match> images;
    private final long[] imageIds;
    private final JsonGenerator json;

    private CocoFile(SceneCollection scenes, List<Match> images, JsonGenerator json) {
        this.scenes = scenes;
        this.images = images;
        this.json = json;
        imageIds = numbers(
                images.stream().map(image -> scenes.scene(image.scene()).id()).toList());
    }

    /** Writes a file. {@code images} has each image once, with the objects to write, all of which have shapes. */
    public static void write(SceneCollection scenes, List<Match> images, OutputStream out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out);
        CocoFile file = new CocoFile(scenes, images, json);
        json.writeStartObject();
        json.writeObjectFieldStart("info");
        json.writeEndObject();
        file.writeCategories();
        file.writeImages();
        file.writeAnnotations();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    /** Other tools need ids that are different whole numbers. These are the given ones where they are such. */
    private static long[] numbers(List<String> ids) {
        boolean usable = ids.stream().allMatch(WHOLE_NUMBER.asMatchPredicate())
                && ids.stream().distinct().count() == ids.size();
        return (usable ? ids.stream().mapToLong(Long::parseLong) : LongStream.rangeClosed(1, ids.size())).toArray();
    }

    private void writeCategories() throws IOException {
        json.writeArrayFieldStart("categories");
        for (int label = 0; label < scenes.labels().size(); label++) {
            json.writeStartObject();
            json.writeNumberField("id", label + 1);
            json.writeStringField("name", scenes.labels().get(label));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeImages() throws IOException {
        json.writeArrayFieldStart("images");
        for (int at = 0; at < imageIds.length; at++) {
            Scene scene = scenes.scene(images.get(at).scene());
            json.writeStartObject();
            json.writeNumberField("id", imageIds[at]);
            json.writeStringField("file_name", scene.id());
            Optional<Frame> size = scene.imageSize();
            if (size.isPresent()) {
                writeField("width", size.get().width());
                writeField("height", size.get().height());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeAnnotations() throws IOException {
        long[] ids = numbers(images.stream()
                .flatMap(image -> image.objects().stream().map(scenes.scene(image.scene())::objectId))
                .toList());
        int written = 0;
        json.writeArrayFieldStart("annotations");
        for (int at = 0; at < imageIds.length; at++) {
            Scene scene = scenes.scene(images.get(at).scene());
            for (int object : images.get(at).objects()) {
                long id = ids[written++];
                json.writeStartObject();
                json.writeNumberField("id", id);
                if (!Long.toString(id).equals(scene.objectId(object))) {
                    json.writeStringField("source_id", scene.objectId(object));
                }
                json.writeNumberField("image_id", imageIds[at]);
                json.writeNumberField("category_id", scene.label(object) + 1);
                json.writeNumberField("iscrowd", 0);
                writeShape(scene.shape(object));
                writeAttributes(scene.attributes(object), scene.shape(object));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private void writeShape(Shape shape) throws IOException {
        Box box = shape.bounds();
        writeField("area", shape.area());
        json.writeFieldName("bbox");
        writeAll(box.minX(), box.minY(), length(box.minX(), box.maxX()), length(box.minY(), box.maxY()));
        json.writeArrayFieldStart("segmentation");
        // A box gets its outline too, since tools that make masks fail on an empty list.
        for (double[] ring : shape.area() == 0 ? List.<double[]>of() : Keyholes.rings(shape)) {
            writeAll(ring);
        }
        json.writeEndArray();
    }

    /** The length that gives the far edge back when it is added to the near one: 0.2, and not 0.19999999999999998. */
    private static double length(double from, double to) {
        double plain = BigDecimal.valueOf(to).subtract(BigDecimal.valueOf(from)).doubleValue();
        for (double length : new double[] {plain, to - from, Math.nextUp(to - from), Math.nextDown(to - from)}) {
            if (from + length == to) {
                return length;
            }
        }
        return plain;
    }

    private void writeAttributes(Map<String, String> attributes, Shape shape) throws IOException {
        if (!attributes.isEmpty()) {
            json.writeObjectFieldStart("attributes");
            for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                // Readers would turn the box by it.
                if (!(shape instanceof Box && attribute.getKey().equals("rotation"))) {
                    json.writeStringField(attribute.getKey(), attribute.getValue());
                }
            }
            json.writeEndObject();
        }
    }

    private void writeField(String name, double number) throws IOException {
        json.writeFieldName(name);
        json.writeNumber(Text.of(number, ""));
    }

    private void writeAll(double... numbers) throws IOException {
        json.writeStartArray();
        for (double number : numbers) {
            json.writeNumber(Text.of(number, ""));
        }
        json.writeEndArray();
    }
}
