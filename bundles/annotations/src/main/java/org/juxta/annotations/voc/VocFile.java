package org.juxta.annotations.voc;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Outlines;
import org.juxta.api.InputException;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;

/** The scene of one VOC file. */
final class VocFile {
    private static final List<String> ATTRIBUTES = List.of("pose", "truncated", "occluded", "difficult");

    final SceneBuilder builder = new SceneBuilder();
    private final Path file;
    private final Faults faults;
    private final int scene;
    private int objects;

    VocFile(Path file, String id, Element root, Faults faults) {
        this.file = file;
        this.faults = faults;
        scene = builder.scene(id);
        root.child("size").ifPresent(this::readSize);
        collect(root);
    }

    private void readSize(Element size) {
        double width = Numbers.parse(size.text("width"));
        double height = Numbers.parse(size.text("height"));
        if (width > 0 && height > 0) {
            builder.size(scene, width, height);
        }
    }

    /** Finds objects at any depth, since some tools wrap them. The boxes of their parts are no objects. */
    private void collect(Element parent) {
        for (Element child : parent.children) {
            boolean object = child.name.equals("object");
            if (object || (!child.name.equals("part") && child.child("bndbox").isPresent())) {
                try {
                    add(child, ++objects);
                } catch (InputException fault) {
                    faults.skip("objects", fault);
                }
            }
            collect(child);
        }
    }

    private void add(Element object, int id) {
        String label = object.text("name");
        if (label.isEmpty()) {
            throw InputException.at(file, object.line, "an object has no name");
        }
        Element corners = object.child("bndbox")
                .orElseThrow(() ->
                        InputException.at(file, object.line, "the object " + Faults.quote(label) + " has no bndbox"));
        Box box = Outlines.box(
                number(corners, "xmin"),
                number(corners, "ymin"),
                number(corners, "xmax"),
                number(corners, "ymax"),
                faults.job());
        Map<String, String> attributes = attributes(object);
        int added = builder.add(scene, builder.label(label), id, Outlines.turned(box, attributes));
        attributes.forEach((key, value) -> builder.attribute(added, key, value));
    }

    private static Map<String, String> attributes(Element object) {
        Map<String, String> attributes = new HashMap<>();
        ATTRIBUTES.forEach(key -> attributes.put(key, object.text(key)));
        object.child("attributes")
                .ifPresent(list ->
                        list.children.forEach(entry -> attributes.put(entry.text("name"), entry.text("value"))));
        attributes.remove("");
        attributes.values().removeIf(String::isEmpty);
        return attributes;
    }

    private double number(Element corners, String name) {
        String text = corners.text(name);
        double value = Numbers.parse(text);
        if (Double.isNaN(value)) {
            throw InputException.at(
                    file,
                    corners.child(name).orElse(corners).line,
                    name + " is " + (text.isEmpty() ? "missing" : Faults.quote(text) + ", not a number"));
        }
        return value;
    }
}
