package org.juxta.toolkit.arrangement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.scene.Scene;

/** Says whether and where one arrangement occurs. Prepare it once, and ask it about many scenes. Thread-safe. */
public final class ArrangementMatcher {
    private final RelatedScenes related;
    private final int[] labels;
    private final int[][] matrix;
    // Twins take their objects in rising order, so that n of them are not tried in n! orders. -1 where there is none.
    private final int[] previousTwins;

    public ArrangementMatcher(RelatedScenes related, Arrangement arrangement) {
        this.related = related;
        labels = arrangement.labels();
        matrix = new int[labels.length][labels.length];
        for (int a = 0; a < labels.length; a++) {
            for (int b = 0; b < labels.length; b++) {
                matrix[a][b] = a == b ? 0 : arrangement.relation(a, b, related.vocabulary());
            }
        }
        previousTwins = new int[labels.length];
        Arrays.setAll(previousTwins, this::previousTwin);
    }

    /** Whether distinct objects of a scene of the related collection match the arrangement. */
    public boolean occursIn(Scene scene) {
        return search(scene, new int[labels.length], 0, objects -> true);
    }

    /** One match for each set of objects that has any: the scene's objects, by position in the arrangement. */
    public List<int[]> occurrences(Scene scene) {
        List<int[]> matches = new ArrayList<>();
        Set<List<Integer>> seen = new HashSet<>();
        search(scene, new int[labels.length], 0, objects -> {
            if (seen.add(Arrays.stream(objects).sorted().boxed().toList())) {
                matches.add(objects.clone());
            }
            return false;
        });
        return matches;
    }

    private boolean search(Scene scene, int[] objects, int position, Predicate<int[]> ends) {
        if (position == labels.length) {
            return ends.test(objects);
        }
        int twin = previousTwins[position];
        for (int object = twin < 0 ? 0 : objects[twin] + 1; object < scene.size(); object++) {
            objects[position] = object;
            if (fits(scene, objects, position) && search(scene, objects, position + 1, ends)) {
                return true;
            }
        }
        return false;
    }

    private boolean fits(Scene scene, int[] objects, int position) {
        int object = objects[position];
        if (scene.label(object) != labels[position]) {
            return false;
        }
        for (int earlier = 0; earlier < position; earlier++) {
            if (objects[earlier] == object
                    || related.relation(scene, objects[earlier], object) != matrix[earlier][position]) {
                return false;
            }
        }
        return true;
    }

    private int previousTwin(int position) {
        for (int earlier = position - 1; earlier >= 0; earlier--) {
            if (labels[earlier] == labels[position] && Twins.areTwins(matrix, labels.length, earlier, position)) {
                return earlier;
            }
        }
        return -1;
    }
}
