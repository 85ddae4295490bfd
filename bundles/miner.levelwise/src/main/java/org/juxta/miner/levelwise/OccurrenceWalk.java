package org.juxta.miner.levelwise;

import java.util.function.IntConsumer;
import org.juxta.api.Job;
import org.juxta.api.scene.Scene;

/**
 * Scans batches for the sets of objects that extend a frequent arrangement. It picks objects in the order of their
 * labels and follows the links from node to node, so that it meets each set once. One per thread.
 */
abstract class OccurrenceWalk implements IntConsumer {
    /** The objects picked so far, by depth. */
    final int[] picked;

    private final SceneView view;
    private final Batches batches;
    private final Job job;
    private final Node root;
    private final int leastSize;
    private final int[] key;
    // By depth: the depth at which each object of the node was picked.
    private final int[][] depths;
    // By depth: the objects that extend the node, the extensions they make, and the picked one's relations by object.
    private final int[][] objects;
    private final int[][] extensions;
    private final int[][] relations;

    /** Prepares a walk that reports the sets from {@code leastSize} to {@code mostSize} objects. */
    OccurrenceWalk(SceneView view, Batches batches, Job job, Node root, int leastSize, int mostSize) {
        this.view = view;
        this.batches = batches;
        this.job = job;
        this.root = root;
        this.leastSize = leastSize;
        picked = new int[mostSize];
        key = new int[mostSize];
        depths = new int[mostSize][mostSize];
        objects = new int[mostSize][0];
        extensions = new int[mostSize][0];
        relations = new int[mostSize][0];
    }

    /** The first {@code size} of the picked objects make this candidate. */
    abstract void found(Scene scene, int unit, int size, int candidate);

    @Override
    public final void accept(int batch) {
        for (int at = batches.start(batch); at < batches.end(batch); at++) {
            Scene scene = view.scene(at);
            if (scene.size() >= leastSize) {
                makeRoom(scene.size());
                extend(scene, view.task().sample().unit(at), root, SceneView.byLabel(scene), 0, scene.size());
            }
        }
    }

    private void makeRoom(int sceneSize) {
        for (int depth = 0; depth < picked.length && objects[depth].length < sceneSize; depth++) {
            objects[depth] = new int[sceneSize];
            extensions[depth] = new int[sceneSize];
            relations[depth] = new int[sceneSize];
        }
    }

    private void extend(Scene scene, int unit, Node node, int[] rest, int start, int end) {
        int depth = node.size();
        int count = match(scene, unit, node, rest, start, end);
        if (depth + 1 == picked.length) {
            return;
        }
        job.check();
        int[] kept = objects[depth];
        for (int i = 0; i < count - Math.max(1, leastSize - depth - 1); i++) {
            Link link = node.extensions.link(extensions[depth][i]);
            if (link.node.reach >= leastSize) {
                picked[depth] = kept[i];
                for (int later = i + 1; later < count; later++) {
                    relations[depth][kept[later]] = view.relation(scene, kept[i], kept[later]);
                }
                for (int object = 0; object <= depth; object++) {
                    int source = link.sources[object];
                    depths[depth + 1][object] = source == depth ? depth : depths[depth][source];
                }
                extend(scene, unit, link.node, kept, i + 1, count);
            }
        }
    }

    /** Keeps those of the remaining objects that extend the node. The others cannot be in a larger pattern either. */
    private int match(Scene scene, int unit, Node node, int[] rest, int start, int end) {
        int depth = node.size();
        int count = 0;
        for (int i = start; i < end; i++) {
            key[0] = scene.label(rest[i]);
            for (int object = 0; object < depth; object++) {
                key[object + 1] = relations[depths[depth][object]][rest[i]];
            }
            int extension = node.extensions.find(key);
            if (extension >= 0) {
                objects[depth][count] = rest[i];
                extensions[depth][count++] = extension;
                if (depth + 1 >= leastSize) {
                    picked[depth] = rest[i];
                    found(scene, unit, depth + 1, node.extensions.candidate(extension));
                }
            }
        }
        return count;
    }
}
