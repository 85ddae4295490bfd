package org.juxta.annotations.cvat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.juxta.annotations.files.Numbers;
import org.juxta.annotations.files.Places;
import org.juxta.annotations.files.Sheet;
import org.juxta.annotations.xml.Element;
import org.juxta.annotations.xml.Xml;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;

/** The scenes of one file: its images, or the frames of its video. */
final class CvatFile {
    private final Path file;
    private final String prefix;
    private final Faults faults;
    private final SceneBuilder builder = new SceneBuilder();
    private final Map<String, Sheet> sheets = new LinkedHashMap<>();
    private final Map<String, Element> tasks = new HashMap<>();
    private boolean project;

    CvatFile(Path file, String prefix, Faults faults) {
        this.file = file;
        this.prefix = prefix;
        this.faults = faults;
    }

    CvatFile read(Xml xml) throws IOException {
        Element root = xml.parse(file, (parent, child) -> {
            if (parent.name.equals("annotations")) {
                add(child);
            }
        });
        faults.job().tally("XML files that are not CVAT's left out", root.name.equals("annotations") ? 0 : 1);
        if (sheets.isEmpty()) {
            addEmptyFrames();
        }
        sheets.values().forEach(Sheet::finish);
        return this;
    }

    Places.Part part() {
        return new Places.Part(file, sheets.keySet(), builder);
    }

    private void add(Element element) {
        faults.job().check();
        switch (element.name) {
            case "meta" -> readMeta(element);
            case "image" -> addImage(element);
            case "track" -> addTrack(element);
            case "version" -> {}
            default -> faults.job().tally("elements that are no image or track left out", 1);
        }
    }

    private void readMeta(Element meta) {
        Optional<Element> listed = meta.child("project").flatMap(parent -> parent.child("tasks"));
        project = listed.isPresent();
        listed.ifPresent(parent -> parent.children.forEach(task -> tasks.put(task.text("id"), task)));
        meta.child("task").or(() -> meta.child("job")).ifPresent(task -> {
            meta.child("original_size").ifPresent(task.children::add);
            tasks.put("", task);
        });
    }

    private void addImage(Element image) {

        if (image.attribute("name").isEmpty()) {
            faults.skip("images", InputException.at(file, image.line, "an image has no name"));
            return;
        }
        String id = prefix + taskPrefix(image) + image.attribute("name");
        if (sheets.containsKey(id)) {
            faults.job().tally("images that share a file name, told apart by their ids", 1);
            id += "#" + image.attribute("id");
        }
        Sheet sheet = sheet(id, image);
        sheet.size(Numbers.parse(image.attribute("width")), Numbers.parse(image.attribute("height")));
        Set<String> tags = new TreeSet<>();
        int number = 0;
        for (Element shape : image.children) {
            if (shape.name.equals("tag")) {
                tags.add(shape.attribute("label"));
            } else {
                draw(sheet, shape, new Sheet.Mark(++number, null, shape.attribute("label"), Shapes.attributes(shape)));
            }
        }
        sheet.descriptor("tag", String.join("+", tags));
    }

    private void addTrack(Element track) {
        if (sheets.isEmpty()) {
            addEmptyFrames();
        }
        for (Element shape : track.children) {
            double frame = Numbers.parse(shape.attribute("frame"));
            if (!(frame >= 0 && frame == (int) frame)) {
                faults.skip("shapes", InputException.at(file, shape.line, "a shape of a track has no frame number"));
            } else if (!Shapes.isOutside(shape)) {
                String id = track.attribute("id");
                draw(
                        frame((int) frame, track),
                        shape,
                        new Sheet.Mark(
                                track.line,
                                id.isEmpty() ? null : id,
                                track.attribute("label"),
                                Shapes.attributes(shape)));
            }
        }
    }

    private void draw(Sheet sheet, Element shape, Sheet.Mark mark) {
        faults.guard("shapes", file, shape.line, () -> Shapes.add(shape, mark, sheet, faults.job()));
    }

    /** Lists all frames in their order, since those that no track enters are scenes too. */
    private void addEmptyFrames() {
        Element task = tasks.get("");
        if (project) {
            faults.job()
                    .note("the frames of a project that hold no object are not listed; export each task to count them");
        }
        if (task == null || task.text("stop_frame").isEmpty()) {
            return;
        }
        double first = Numbers.parse(task.text("start_frame"));
        double last = Numbers.parse(task.text("stop_frame"));
        double step = task.text("frame_filter").startsWith("step=")
                ? Numbers.parse(task.text("frame_filter").substring("step=".length()))
                : 1;
        if (!(first >= 0 && last <= Integer.MAX_VALUE && step >= 1)) {
            throw InputException.at(file, task.line, "start_frame, stop_frame or frame_filter is no count of frames");
        }
        if (InputLimit.FRAMES.isPassedBy((long) ((last - first) / step))) {
            throw InputException.at(file, task.line, InputLimit.FRAMES.refusal());
        }
        for (long frame = (long) first; frame <= last; frame += (long) step) {
            frame((int) frame, task);
        }
    }

    private Sheet frame(int number, Element owner) {
        Sheet sheet = sheet(prefix + taskPrefix(owner) + String.format(Locale.ROOT, "frame_%06d", number), owner);
        Optional.ofNullable(tasks.get(project ? owner.attribute("task_id") : ""))
                .flatMap(task -> task.child("original_size"))
                .ifPresent(size -> sheet.size(Numbers.parse(size.text("width")), Numbers.parse(size.text("height"))));
        return sheet;
    }

    private Sheet sheet(String id, Element owner) {
        return sheets.computeIfAbsent(id, unused -> {
            Sheet sheet = new Sheet(builder, id, faults.job());
            sheet.descriptor("split", owner.attribute("subset"));
            sheet.descriptor("task", owner.attribute("task_id"));
            return sheet;
        });
    }

    /** The tasks of a project may use the same names. */
    private String taskPrefix(Element owner) {
        return project && tasks.size() > 1 ? owner.attribute("task_id") + ":" : "";
    }
}
