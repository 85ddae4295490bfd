package org.juxta.toolkit.near;

import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.scenes.Regions;

/**
 * Makes neighbour lists, in time that grows with the objects and their neighbours. Lists that would not fit in memory
 * are refused while they are counted.
 */
public final class SpatialIndex {
    private static final String STAGE = "finding neighbours";

    /** A scene of this many objects is shared between the threads. */
    private static final int LARGE = 1 << 15;

    private static final int LINKS_BETWEEN_CHECKS = 1 << 20;

    /** A link takes six bytes with its relation, and the lists get half of the memory. */
    private static final int BYTES_A_LINK = 12;

    private final Radius radius;
    private final BitSet regions;
    private final Job job;
    private final AtomicLong spareLinks =
            new AtomicLong(Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / BYTES_A_LINK));

    private SpatialIndex(Radius radius, BitSet regions, Job job) {
        this.regions = regions;
        this.radius = radius;
        this.job = job;
    }

    /** The neighbours in all scenes, on the job's threads. {@link Regions} have none, unless any distance will do. */
    public static NeighbourScenes neighbours(SceneCollection scenes, Radius radius, Job job) {
        if (!scenes.hasShapes()) {
            throw new InputException("--radius needs places, which this input's objects lack");
        }
        BitSet regions = radius.equals(Radius.ANY) ? new BitSet() : Regions.labels(scenes);
        return job.withinMemory(advice(radius), () -> new SpatialIndex(radius, regions, job).lists(scenes));
    }

    /** What to tell the user whose neighbours do not fit in memory. */
    public static String advice(Radius radius) {
        return radius.equals(Radius.ANY)
                ? "all pairs of objects do not fit in memory; add --radius"
                : "the pairs of neighbours do not fit in memory; lower --radius";
    }

    private NeighbourScenes lists(SceneCollection scenes) {
        Neighbours[] lists = new Neighbours[scenes.sceneCount()];
        job.parallel(STAGE, lists.length, at -> {
            Scene scene = scenes.scene(at);
            if (scene.size() < LARGE) {
                lists[at] = list(scene);
            }
        });
        for (Scene scene : scenes.scenes()) {
            if (scene.size() >= LARGE) {
                lists[scene.index()] = list(scene);
            }
        }
        return new NeighbourScenes(scenes, radius, lists);
    }

    private Neighbours list(Scene scene) {
        Strips strips = new Strips(scene, radius, regions);
        int[] starts = new int[scene.size() + 1];
        each(strips, strips::sort);
        each(strips, strip -> count(strips, strip, starts));
        for (int object = 0; object < scene.size(); object++) {
            starts[object + 1] += starts[object];
        }
        int[] targets = new int[starts[scene.size()]];
        each(strips, strip -> fill(strips, strip, starts, targets));
        return new Neighbours(starts, targets, strips.objects());
    }

    private void each(Strips strips, IntConsumer work) {
        if (strips.objects().length < LARGE) {
            IntStream.range(0, strips.count()).forEach(work);
        } else {
            job.parallel(STAGE, strips.count(), work);
        }
    }

    private void count(Strips strips, int strip, int[] starts) {
        Strips.Window window = strips.new Window(strip);
        long links = 0;
        for (int place = strips.start(strip); place < strips.start(strip + 1); place++) {
            int count = window.moveTo(place);
            starts[strips.objects()[place] + 1] = count;
            links += count;
            if (links > LINKS_BETWEEN_CHECKS) {
                spend(links);
                links = 0;
            }
        }
        spend(links);
    }

    private void spend(long links) {
        job.check();
        if (spareLinks.addAndGet(-links) < 0) {
            throw Job.tooLarge(advice(radius));
        }
    }

    private void fill(Strips strips, int strip, int[] starts, int[] targets) {
        Strips.Window window = strips.new Window(strip);
        for (int place = strips.start(strip); place < strips.start(strip + 1); place++) {
            job.check();
            int count = window.moveTo(place);
            Arrays.sort(window.found(), 0, count);
            System.arraycopy(window.found(), 0, targets, starts[strips.objects()[place]], count);
        }
    }
}
