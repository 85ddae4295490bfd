package org.juxta.miner.growth.arrangement;

/** The row that is being worked on, unpacked. Objects fall along it. */
final class Row {
    final int[] objects;
    final int[] tags;
    int size;
    long trailer;

    Row(int capacity) {
        objects = new int[capacity];
        tags = new int[capacity];
    }

    /** Becomes the row of a whole scene. */
    void load(OrderedScenes scenes, int scene) {
        size = scenes.objectCount(scene);
        for (int at = 0; at < size; at++) {
            objects[at] = size - 1 - at;
            tags[at] = scenes.rank(scene, objects[at]);
        }
        trailer = scenes.trailer(scene);
    }

    /**
     * Becomes the row of an occurrence.
     *
     * @param retags the new tag at {@code old tag * relationCount + relation to the entry's object}, or -1 to drop
     */
    void follow(Occurrences run, int occurrence, short[] relations, int[] retags, int relationCount) {
        long[] entries = run.entries();
        trailer = run.trailer(occurrence);
        int start = run.relationsStart(occurrence);
        int kept = 0;
        for (int at = run.place(occurrence) + 1; entries[at] >= 0; at++) {
            long entry = entries[at];
            int tag = retags[Rows.tag(entry) * relationCount + relations[start + Rows.object(entry)]];
            objects[kept] = Rows.object(entry);
            tags[kept] = tag;
            kept += ~tag >>> 31;
        }
        size = kept;
    }
}
