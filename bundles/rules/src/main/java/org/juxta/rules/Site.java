package org.juxta.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * A scene as its groups of objects.
 *
 * @param groups in the order of their labels
 */
record Site(Scene scene, int unit, List<Group> groups) {
    /** All scenes by unit and then by id, so that no result depends on the order of the input. */
    static List<Site> allOf(SceneCollection collection) {
        record Named(String unit, Scene scene) {}
        List<Named> sorted = collection.scenes().stream()
                .map(scene -> new Named(scene.unit(), scene))
                .sorted(Comparator.comparing(Named::unit)
                        .thenComparing(named -> named.scene().id()))
                .toList();
        List<Site> sites = new ArrayList<>();
        int unit = 0;
        for (int i = 0; i < sorted.size(); i++) {
            if (i > 0 && !sorted.get(i).unit().equals(sorted.get(i - 1).unit())) {
                unit++;
            }
            sites.add(of(sorted.get(i).scene(), unit));
        }
        return sites;
    }

    private static Site of(Scene scene, int unit) {
        long[] byLabel = new long[scene.size()];
        Arrays.setAll(byLabel, object -> (long) scene.label(object) << Integer.SIZE | object);
        Arrays.sort(byLabel);
        int[] objects = new int[byLabel.length];
        Arrays.setAll(objects, at -> (int) byLabel[at]);
        List<Group> groups = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= objects.length; end++) {
            if (end == objects.length || scene.label(objects[end]) != scene.label(objects[start])) {
                groups.add(new Group(scene, unit, Arrays.copyOfRange(objects, start, end)));
                start = end;
            }
        }
        return new Site(scene, unit, List.copyOf(groups));
    }

    /** The number of units among sites that are in the order of {@link #allOf}. */
    static int unitCount(List<Site> sites) {
        int units = 0;
        for (int i = 0; i < sites.size(); i++) {
            units += i == 0 || sites.get(i).unit != sites.get(i - 1).unit ? 1 : 0;
        }
        return units;
    }

    boolean has(int label) {
        return groups.stream().anyMatch(group -> group.label() == label);
    }

    /** The objects of a label that the scene has. */
    Group group(int label) {
        int at = 0;
        while (groups.get(at).label() != label) {
            at++;
        }
        return groups.get(at);
    }
}
