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
     * Becomes the row of the occurrence that an entry stands for.
     *
     * @param retags the new tag at {@code old tag * relationCount + relation to the entry's object}, or -1 to drop
     */
    void follow(long[] entries, int place, short[] relations, int[] retags, int relationCount) {
        long head = entries[place];
        int end = place + 1 + Rows.following(head);
        trailer = entries[end];
        int start = Rows.base(trailer) + OrderedScenes.rowStart(Rows.object(head));
        int kept = 0;
        for (int at = place + 1; at < end; at++) {
            long entry = entries[at];
            int tag = retags[Rows.tag(entry) * relationCount + relations[start + Rows.object(entry)]];
            objects[kept] = Rows.object(entry);
            tags[kept] = tag;
            kept += ~tag >>> 31;
        }
        size = kept;
    }
}
