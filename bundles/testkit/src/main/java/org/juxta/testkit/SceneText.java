package org.juxta.testkit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.api.scene.TileEnvelope;

/** Writes out scenes in full, to show them and to compare them. */
public final class SceneText {
    private SceneText() {}

    /** One line for each scene, and one for each of its objects. */
    public static String of(SceneCollection collection) {
        return collection.sceneCount() == 0
                ? "no scenes"
                : String.join(
                        "\n", collection.scenes().stream().map(SceneText::of).toList());
    }

    /** The lines of one scene. */
    public static String of(Scene scene) {
        List<String> lines = new ArrayList<>();
        String size = scene.imageSize()
                .map(frame -> number(frame.width()) + " by " + number(frame.height()))
                .orElse("size unknown");
        lines.add("scene " + scene.id() + ", " + size + facts(scene.descriptors()));
        for (int object = 0; object < scene.size(); object++) {
            lines.add("  " + scene.objectId(object) + ": " + scene.labelName(object)
                    + (scene.hasShape(object) ? " " + of(scene.shape(object)) : "")
                    + facts(scene.attributes(object)));
        }
        return String.join("\n", lines);
    }

    private static String of(Shape shape) {
        if (shape instanceof TileEnvelope envelope) {
            return envelope.toString();
        }
        if (!(shape instanceof Region region)) {
            Box box = shape.bounds();
            return "box " + numbers(box.minX(), box.minY(), box.maxX(), box.maxY());
        }
        StringBuilder text = new StringBuilder("polygon");
        for (int part = 0; part < region.partCount(); part++) {
            for (int ring = 0; ring < region.ringCount(part); ring++) {
                text.append(ring == 0 ? " " : " hole ").append(numbers(region.ring(part, ring)));
            }
        }
        return text.toString();
    }

    private static String facts(Map<String, String> facts) {
        return facts.isEmpty() ? "" : " " + new TreeMap<>(facts);
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values).mapToObj(SceneText::number).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
