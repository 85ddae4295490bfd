package org.juxta.rules.inquiry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;

/** A scene as its groups of objects. Immutable. */
public final class Site {
    private final Scene scene;
    private final int index;
    private final int unit;
    /** Each group's label and then its size, side by side: searches read these far more often than the groups. */
    private final int[] contents;

    private final Group[] groups;
    private final Frame frame;

    /** The groups' shapes once more, since a visit to each group would be a further wait for memory. */
    private volatile Shape @Nullable [][] shapes;

    private Site(Scene scene, Frame frame, int unit, List<Group> groups) {
        this.frame = frame;
        this.scene = scene;
        index = scene.index();
        this.unit = unit;
        contents = new int[2 * groups.size()];
        this.groups = groups.toArray(Group[]::new);
        Arrays.setAll(
                contents,
                at -> at % 2 == 0
                        ? groups.get(at / 2).label()
                        : groups.get(at / 2).size());
    }

    /** All scenes by unit and then by id, so that no result depends on the order of the input. */
    static List<Site> allOf(SceneCollection collection) {
        record Named(String unit, Scene scene) {}
        List<Named> sorted = collection.scenes().stream()
                .map(scene -> new Named(scene.unit(), scene))
                .sorted(Comparator.comparing(Named::unit)
                        .thenComparing(named -> named.scene().id()))
                .toList();
        List<Site> sites = new ArrayList<>();
        // Redraws compare frames all the time, which is quick where equal ones are the same object.
        Map<Frame, Frame> frames = new HashMap<>();
        int unit = 0;
        for (int i = 0; i < sorted.size(); i++) {
            if (i > 0 && !sorted.get(i).unit().equals(sorted.get(i - 1).unit())) {
                unit++;
            }
            Scene scene = sorted.get(i).scene();
            sites.add(of(scene, frames.computeIfAbsent(scene.frame(), first -> first), unit));
        }
        return sites;
    }

    private static Site of(Scene scene, Frame frame, int unit) {
        long[] byLabel = new long[scene.size()];
        Arrays.setAll(byLabel, object -> (long) scene.label(object) << Integer.SIZE | object);
        Arrays.sort(byLabel);
        int[] objects = new int[byLabel.length];
        Arrays.setAll(objects, at -> (int) byLabel[at]);
        List<Group> groups = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= objects.length; end++) {
            if (end == objects.length || scene.label(objects[end]) != scene.label(objects[start])) {
                groups.add(new Group(scene, frame, unit, Arrays.copyOfRange(objects, start, end)));
                start = end;
            }
        }
        return new Site(scene, frame, unit, groups);
    }

    /** The number of units among sites that are in the order of {@link #allOf}. */
    public static int unitCount(List<Site> sites) {
        int units = 0;
        for (int i = 0; i < sites.size(); i++) {
            units += i == 0 || sites.get(i).unit != sites.get(i - 1).unit ? 1 : 0;
        }
        return units;
    }

    public Scene scene() {
        return scene;
    }

    /** The scene's index, without a visit to the scene. */
    public int index() {
        return index;
    }

    public int unit() {
        return unit;
    }

    /** In the order of their labels. */
    public List<Group> groups() {
        return List.of(groups);
    }

    public int groupCount() {
        return contents.length / 2;
    }

    public int labelAt(int group) {
        return contents[2 * group];
    }

    public int sizeAt(int group) {
        return contents[2 * group + 1];
    }

    public boolean has(int label) {
        return count(label) > 0;
    }

    /** How many objects have a label. */
    public int count(int label) {
        int at = find(label);
        return at < groupCount() ? sizeAt(at) : 0;
    }

    /** The objects of a label that the scene has. */
    public Group group(int label) {
        return groups[find(label)];
    }

    public Frame frame() {
        return frame;
    }

    /** The shapes of a label that the scene has. The array is shared, and must not be changed. */
    public Shape[] shapes(int label) {
        return makeShapes()[find(label)];
    }

    /** Makes the shapes of all groups, unless that is done, and gives them. */
    public Shape[][] makeShapes() {
        Shape[][] made = shapes;
        if (made == null) {
            made = new Shape[groups.length][];
            Arrays.setAll(made, group -> groups[group].shapes(frame));
            shapes = made;
        }
        return made;
    }

    private int find(int label) {
        int at = 0;
        while (at < groupCount() && labelAt(at) != label) {
            at++;
        }
        return at;
    }
}
