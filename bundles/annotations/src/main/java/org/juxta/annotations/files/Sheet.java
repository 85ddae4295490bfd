package org.juxta.annotations.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.Shape;

/** The scene of one image, as a drawing tool saves it. Objects are numbered as they are drawn. */
public final class Sheet {
    /** The label of an object that has none. */
    public static final String UNLABELLED = "unlabelled";

    private final SceneBuilder builder;
    private final int scene;
    private final Job job;
    private final Map<List<String>, Group> groups = new LinkedHashMap<>();

    private record Group(Mark mark, List<List<double[]>> parts) {}

    /**
     * What is known of an object apart from its shape.
     *
     * @param id in the file, or null where its number stands for it
     */
    public record Mark(int number, @Nullable String id, String label, Map<String, String> attributes) {
        /** The mark of one of several objects that were drawn as one. */
        public Mark part(String name) {
            return new Mark(number, (id == null ? Integer.toString(number) : id) + "." + name, label, attributes);
        }
    }

    public Sheet(SceneBuilder builder, String id, Job job) {
        this.builder = builder;
        this.scene = builder.scene(id);
        this.job = job;
    }

    /** Sets the size of the image, unless it is missing or 0. */
    public void size(double width, double height) {
        if (width > 0 && height > 0) {
            builder.size(scene, width, height);
        }
    }

    public void descriptor(String key, String value) {
        if (!value.isEmpty()) {
            builder.descriptor(scene, key, value);
        }
    }

    public void add(Mark mark, Shape shape) {
        int object = builder.add(scene, builder.label(mark.label), mark.number, shape);
        if (mark.id != null) {
            builder.textId(object, mark.id);
        }
        mark.attributes.forEach((key, value) -> {
            if (!value.isEmpty()) {
                builder.attribute(object, key, value);
            }
        });
    }

    /** Adds each point as an object. Several get the ids {@code 7.1}, {@code 7.2} … */
    public void addPoints(Mark mark, double[] points) {
        job.tally("sets of points, read as one object for each point", points.length > 2 ? 1 : 0);
        for (int at = 0; at < points.length; at += 2) {
            add(
                    points.length == 2 ? mark : mark.part(Integer.toString(at / 2 + 1)),
                    Box.point(points[at], points[at + 1]));
        }
    }

    /** Adds a polygon. Those of one label and one {@code group} are parts of one object, which {@link #finish} adds. */
    public void addPolygon(Mark mark, double[] outline) {
        String group = mark.attributes.getOrDefault("group", "");
        if (group.isEmpty()) {
            add(mark, Outlines.area(List.of(List.of(outline)), job));
        } else {
            groups.computeIfAbsent(List.of(mark.label, group), key -> new Group(mark, new ArrayList<>()))
                    .parts
                    .add(List.of(outline));
        }
    }

    public SceneBuilder finish() {
        for (Group group : groups.values()) {
            job.tally("polygons joined to another of their group", group.parts.size() - 1);
            add(group.mark, Outlines.area(group.parts, job));
        }
        groups.clear();
        return builder;
    }
}
