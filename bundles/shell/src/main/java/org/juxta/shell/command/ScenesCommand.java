package org.juxta.shell.command;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.shell.output.Columns;
import org.juxta.shell.output.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {
            "Show the images and objects that an input holds",
            "CSV has one row per object, and is a table of boxes; the other formats have one per image."
        },
        footer = {
            "  scenes annotations.json",
            "  scenes boxes.csv --format 9dlt",
            "  scenes boxes.csv --overlay drawn/ --images photos/",
            "  scenes labels/ --from yolo --out boxes.csv"
        })
final class ScenesCommand implements ShellCommand {
    private static final List<String> CORNERS = List.of("xmin", "ymin", "xmax", "ymax");
    private static final List<String> OWN_COLUMNS = List.of("image", "id", "label", "width", "height");

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions output;

    @Mixin
    private OverlayOptions overlay;

    /** An object of a scene, or with the number -1 a scene without objects. */
    private record Row(Scene scene, int object) {
        @Nullable
        Object ifObject(Supplier<Object> value) {
            return object < 0 ? null : value.get();
        }
    }

    @Override
    public Object run(Invocation call) throws IOException {
        SceneCollection scenes = input.read(call);
        call.made(scenes);
        overlay.draw(call, scenes);
        if (output.format() == Format.CSV) {
            output.stream(
                    call,
                    objectColumns(scenes),
                    rows -> scenes.scenes().forEach(scene -> {
                        for (int object = scene.size() == 0 ? -1 : 0; object < scene.size(); object++) {
                            rows.accept(new Row(scene, object));
                        }
                    }));
        } else if (output.format() == Format.NINE_DLT) {
            output.print(call, NineDltStrings.ofScenes(call, scenes), scenes.scenes());
        } else {
            output.print(call, sceneColumns(scenes), scenes.scenes());
        }
        return output.format() == Format.COUNT ? (Object) (long) scenes.sceneCount() : scenes;
    }

    private static Columns<Scene> sceneColumns(SceneCollection scenes) {
        Columns<Scene> columns = new Columns<Scene>()
                .everywhere("image", Scene::id)
                .field("width", ScenesCommand::width)
                .field("height", ScenesCommand::height)
                .field("descriptors", Scene::descriptors)
                .field(
                        "objects",
                        scene -> IntStream.range(0, scene.size())
                                .mapToObj(object -> fields(scene, object))
                                .toList())
                .figure("objects", Scene::size);
        for (String key : scenes.descriptorKeys()) {
            columns = columns.text(key, scene -> scene.descriptor(key).orElse(""));
        }
        return columns.prose("labels", ScenesCommand::labelCounts);
    }

    private static Columns<Row> objectColumns(SceneCollection scenes) {
        Columns<Row> columns = new Columns<Row>()
                .field("image", row -> row.scene().id())
                .field("id", row -> row.ifObject(() -> row.scene().objectId(row.object())))
                .field("label", row -> row.ifObject(() -> row.scene().labelName(row.object())));
        for (int corner = 0; corner < CORNERS.size(); corner++) {
            int place = corner;
            columns = columns.field(
                    CORNERS.get(corner),
                    row -> box(row.scene(), row.object())
                            .map(box -> box.get(place))
                            .orElse(null));
        }
        columns = columns.field("width", row -> width(row.scene())).field("height", row -> height(row.scene()));
        Set<String> taken = new HashSet<>(OWN_COLUMNS);
        taken.addAll(CORNERS);
        for (String key : scenes.descriptorKeys()) {
            columns = columns.field(
                    heading(key, "descriptor_", taken),
                    row -> row.scene().descriptor(key).orElse(null));
        }
        for (String key : scenes.attributeKeys()) {
            columns = columns.field(
                    heading(key, "attribute_", taken),
                    row -> row.object() < 0
                            ? null
                            : row.scene().attributes(row.object()).get(key));
        }
        return columns;
    }

    /** A key may be named like another column, as the label of a whole image is. Tables ignore case and punctuation. */
    private static String heading(String key, String prefix, Set<String> taken) {
        return taken.add(key.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""))
                ? key
                : heading(prefix + key, prefix, taken);
    }

    private static Map<String, @Nullable Object> fields(Scene scene, int object) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("id", scene.objectId(object));
        fields.put("label", scene.labelName(object));
        fields.put("box", box(scene, object).orElse(null));
        fields.put("attributes", scene.attributes(object));
        return fields;
    }

    private static Optional<List<Double>> box(Scene scene, int object) {
        if (object < 0 || !scene.hasShape(object)) {
            return Optional.empty();
        }
        Box box = scene.bounds(object);
        return Optional.of(List.of(box.minX(), box.minY(), box.maxX(), box.maxY()));
    }

    private static @Nullable Double width(Scene scene) {
        return scene.imageSize().map(Frame::width).orElse(null);
    }

    private static @Nullable Double height(Scene scene) {
        return scene.imageSize().map(Frame::height).orElse(null);
    }

    private static List<String> labelCounts(Scene scene) {
        Map<String, Integer> counts = new TreeMap<>();
        for (int object = 0; object < scene.size(); object++) {
            counts.merge(scene.labelName(object), 1, Integer::sum);
        }
        return counts.entrySet().stream()
                .map(label -> label.getKey() + (label.getValue() > 1 ? " ×" + label.getValue() : ""))
                .toList();
    }
}
