package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.Map;
import org.juxta.api.mine.Sample;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneCollection;

/** Sees to it that a unit counts once for a candidate, though several threads scan parts of it. Serves one pass. */
final class SharedUnits {
    private final int[] unitOfScene;
    private final int[] unscanned;
    private final Map<Integer, IntSet> counted = new HashMap<>();

    SharedUnits(SceneCollection scenes, Sample sample) {
        unitOfScene = new int[scenes.sceneCount()];
        unscanned = new int[sample.size() == 0 ? 0 : sample.unit(sample.size() - 1) + 1];
        for (int at = 0; at < sample.size(); at++) {
            unitOfScene[sample.scene(at)] = sample.unit(at);
            unscanned[sample.unit(at)] += scenes.scene(sample.scene(at)).size();
        }
    }

    int of(Scene scene) {
        return unitOfScene[scene.index()];
    }

    /** Of the candidates that a thread has met at so many of a unit's objects, those that no other has counted. */
    synchronized IntList uncounted(int unit, int objects, IntList met) {
        unscanned[unit] -= objects;
        IntSet before = unscanned[unit] == 0
                ? counted.remove(unit)
                : counted.computeIfAbsent(unit, any -> new IntOpenHashSet());
        return before == null ? met : IntArrayList.toList(met.intStream().filter(before::add));
    }
}
