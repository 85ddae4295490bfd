package org.juxta.api.scene;

import java.util.Arrays;

/** The scenes of a builder's objects. A run is objects of one scene that were added in a row. */
final class Runs {
    // Two entries for each run: its scene, and its end.
    private int[] entries = new int[16];
    private int length;
    private boolean ordered = true;

    /** Gives a scene the objects from the end of the last run up to this one. */
    void extend(int scene, int end) {
        if (length == 0 || entries[length - 2] != scene) {
            ordered &= length == 0 || entries[length - 2] < scene;
            entries = length < entries.length ? entries : Arrays.copyOf(entries, 2 * length);
            entries[length] = scene;
            length += 2;
        }
        entries[length - 1] = end;
    }

    /** Appends the runs of a part whose objects now start at {@code first}. */
    void include(Runs part, int[] sceneMap, int first) {
        for (int run = 0; run < part.length; run += 2) {
            extend(sceneMap[part.entries[run]], first + part.entries[run + 1]);
        }
    }

    /** Where each scene's objects start once they are grouped, and then where the last end. */
    int[] starts(int sceneCount) {
        int[] starts = new int[sceneCount + 1];
        for (int run = 0, from = 0; run < length; from = entries[run + 1], run += 2) {
            starts[entries[run] + 1] += entries[run + 1] - from;
        }
        for (int scene = 1; scene < starts.length; scene++) {
            starts[scene] += starts[scene - 1];
        }
        return starts;
    }

    /** The objects in the order of their scenes, which most files have already. */
    ObjectColumns grouped(ObjectColumns objects, int[] starts) {
        if (ordered) {
            return objects;
        }
        ObjectColumns grouped = new ObjectColumns(starts[starts.length - 1]);
        int[] next = starts.clone();
        for (int run = 0, from = 0; run < length; from = entries[run + 1], run += 2) {
            objects.copy(from, grouped, next[entries[run]], entries[run + 1] - from);
            next[entries[run]] += entries[run + 1] - from;
        }
        return grouped;
    }
}
