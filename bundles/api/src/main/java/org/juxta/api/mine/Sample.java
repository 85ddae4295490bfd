package org.juxta.api.mine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/**
 * The scenes to mine, each with the unit that it counts for. A pattern's count is the number of different units in
 * which it occurs. Units never fall along the sample, so the scenes of one stand together. Immutable.
 */
public final class Sample {
    private final int[] scenes;
    private final int[] units;

    private Sample(int[] scenes, int[] units) {
        this.scenes = scenes;
        this.units = units;
    }

    /** The scenes 0 to {@code sceneCount - 1}, each a unit of its own. */
    public static Sample byImage(int sceneCount) {
        int[] all = IntStream.range(0, sceneCount).toArray();
        return new Sample(all, all);
    }

    /** All scenes, grouped by {@link Scene#unit}. Units are numbered from 0 in the order of their names. */
    public static Sample byUnit(SceneCollection collection) {
        Map<String, List<Integer>> members = new TreeMap<>();
        for (Scene scene : collection.scenes()) {
            members.computeIfAbsent(scene.unit(), unit -> new ArrayList<>()).add(scene.index());
        }
        Sample sample = new Sample(new int[collection.sceneCount()], new int[collection.sceneCount()]);
        int at = 0;
        int unit = 0;
        for (List<Integer> group : members.values()) {
            for (int scene : group) {
                sample.scenes[at] = scene;
                sample.units[at++] = unit;
            }
            unit++;
        }
        return sample;
    }

    /** The part of this sample whose scenes pass a test. Units keep their numbers. */
    public Sample where(IntPredicate sceneTest) {
        int[] kept = IntStream.range(0, size())
                .filter(at -> sceneTest.test(scenes[at]))
                .toArray();
        return new Sample(
                IntStream.of(kept).map(this::scene).toArray(),
                IntStream.of(kept).map(this::unit).toArray());
    }

    public int size() {
        return scenes.length;
    }

    /** The index in its collection of the sample's scene at this place. */
    public int scene(int at) {
        return scenes[at];
    }

    public int unit(int at) {
        return units[at];
    }

    /** The number of different units. */
    public int unitCount() {
        return (int) IntStream.range(0, size())
                .filter(at -> at == 0 || units[at] != units[at - 1])
                .count();
    }
}
