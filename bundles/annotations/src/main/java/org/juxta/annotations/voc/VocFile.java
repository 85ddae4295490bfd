package org.juxta.annotations.voc;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Outlines;
import org.juxta.annotations.files.Sheet;
import org.juxta.annotations.xml.Element;
import org.juxta.api.InputException;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;

/** The scene of one VOC file. */
final class VocFile {
    private static final List<String> ATTRIBUTES = List.of("pose", "truncated", "occluded", "difficult");

    private final Path file;
    private final Faults faults;
    private final Sheet sheet;
    private int objects;

    VocFile(Path file, String id, Faults faults) {
        this.file = file;
        this.faults = faults;
        sheet = new Sheet(new SceneBuilder(), id, faults.job());
    }

    SceneBuilder read(Element root) {
        root.child("size")
                .ifPresent(size -> sheet.size(Numbers.parse(size.text("width")), Numbers.parse(size.text("height"))));
        collect(root);
        return sheet.finish();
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
        List<Box> boxes = object.children.stream()
                .filter(child -> child.name.equals("bndbox"))
                .map(this::box)
                .toList();
        if (boxes.isEmpty()) {
            throw InputException.at(file, object.line, "the object " + Faults.quote(label) + " has no bndbox");
        }
        Sheet.Mark mark = new Sheet.Mark(id, null, label, attributes(object));
        for (int at = 0; at < boxes.size(); at++) {
            sheet.add(
                    boxes.size() == 1 ? mark : mark.part(Integer.toString(at + 1)),
                    Outlines.turned(boxes.get(at), mark.attributes()));
        }
        if (boxes.size() > 1) {
            faults.job().tally("objects with several boxes, read as one object for each", 1);
        }
    }

    private Box box(Element corners) {
        return Outlines.box(
                number(corners, "xmin"),
                number(corners, "ymin"),
                number(corners, "xmax"),
                number(corners, "ymax"),
                faults.job());
    }

    private static Map<String, String> attributes(Element object) {
        Map<String, String> attributes = new HashMap<>();
        ATTRIBUTES.forEach(key -> attributes.put(key, object.text(key)));
        object.child("attributes")
                .ifPresent(list ->
                        list.children.forEach(entry -> attributes.put(entry.text("name"), entry.text("value"))));
        attributes.remove("");

        return attributes;
    }

    private double number(Element corners, String name) {
        try {
            return Numbers.named(name, corners.text(name));
        } catch (InputException fault) {
            throw InputException.at(file, corners.child(name).orElse(corners).line, String.valueOf(fault.getMessage()));
        }
    }
}
