package org.juxta.annotations.coco;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;
import org.juxta.toolkit.files.Faults;

/** Joins the annotations of one file to their images and categories. */
final class Linker {
    final Path file;
    final SceneBuilder builder;
    final Set<String> sceneIds = new TreeSet<>();
    private final String prefix;
    private final Map<String, Sections.Image> images;
    private final Map<String, String> categories;
    private final Map<String, Integer> scenes = new HashMap<>();

    /** {@code names} stands in for the images or the categories where the file lists none. */
    Linker(Path file, String prefix, Sections sections, Sections names, Faults faults) {
        this.file = file;
        this.prefix = prefix;
        images = sections.images.isEmpty() ? names.images : sections.images;
        categories = sections.categories.isEmpty() ? names.categories : sections.categories;
        builder = new SceneBuilder(images.size(), sections.annotations.size());
        addImages(faults.job());
        if (categories.isEmpty() && !sections.annotations.isEmpty()) {
            faults.job().note("labels are category ids; --names FILE takes their names from a COCO file");
        }
        for (Annotation annotation : sections.annotations) {
            try {
                add(annotation);
            } catch (InputException fault) {
                faults.skip("annotations", fault);
            }
        }
    }

    private void addImages(Job job) {
        Map<String, Integer> uses = new HashMap<>();
        images.values().forEach(image -> uses.merge(image.name(), 1, Integer::sum));
        images.forEach((id, image) -> {
            boolean shared = uses.getOrDefault(image.name(), 0) > 1;
            job.tally("images that share a file name, told apart by their ids", shared ? 1 : 0);
            int scene = addScene(id, shared ? image.name() + "#" + id : image.name());
            Frame size = image.size();
            if (size != null) {
                builder.size(scene, size.width(), size.height());
            }
        });
    }

    private int addScene(String id, String name) {
        int scene = builder.scene(prefix + name);
        sceneIds.add(prefix + name);
        scenes.put(id, scene);
        return scene;
    }

    private void add(Annotation annotation) {
        String image = annotation.image;
        if (image != null && images.isEmpty() && !scenes.containsKey(image)) {
            addScene(image, image);
        }
        Shape shape = annotation.shape;
        if (shape == null || image == null || annotation.category == null) {
            return;
        }
        Integer scene = scenes.get(image);
        if (scene == null) {
            throw annotation.fault(file, "has the image_id " + Faults.quote(image) + ", which no image has");
        }
        String label = categories.isEmpty() ? annotation.category : categories.get(annotation.category);
        if (label == null) {
            throw annotation.fault(
                    file, "has the category_id " + Faults.quote(annotation.category) + ", which no category has");
        }
        Sections.Image listed = images.get(image);
        if (annotation.maskSize != null
                && listed != null
                && listed.size() != null
                && !annotation.maskSize.equals(listed.size())) {
            throw annotation.fault(file, "has a mask of another size than its image");
        }
        int object = builder.add(scene, builder.label(label), annotation.number, shape);
        if (annotation.id != null) {
            builder.textId(object, annotation.id);
        }
        annotation.attributes.forEach((key, value) -> builder.attribute(object, key, value));
    }
}
