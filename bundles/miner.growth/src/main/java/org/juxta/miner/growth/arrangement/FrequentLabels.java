package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.juxta.api.mine.ArrangementTask;
import org.juxta.api.mine.Sample;
import org.juxta.api.scene.Scene;

/** The patterns of one object. Labels with few objects rank first, so that hopeless branches end early. */
final class FrequentLabels {
    private final int[] ranks;
    private final List<Spelling> spellings = new ArrayList<>();

    FrequentLabels(ArrangementTask task) {
        ranks = new int[task.related().scenes().labels().size()];
        int[] objects = new int[ranks.length];
        int[] units = new int[ranks.length];
        int[] lastUnits = new int[ranks.length];
        Arrays.fill(lastUnits, -1);
        Sample sample = task.sample();
        for (int at = 0; at < sample.size(); at++) {
            Scene scene = task.related().scenes().scene(sample.scene(at));
            for (int object = 0; object < scene.size(); object++) {
                int label = scene.label(object);
                objects[label]++;
                units[label] += lastUnits[label] == sample.unit(at) ? 0 : 1;
                lastUnits[label] = sample.unit(at);
            }
        }
        long[] order = new long[ranks.length];
        for (int label = 0; label < ranks.length; label++) {
            order[label] = (long) objects[label] << 32 | label;
        }
        Arrays.sort(order);
        Arrays.fill(ranks, -1);
        for (long key : order) {
            int label = (int) key;
            if (units[label] >= task.minCount() && !task.excludedLabels().contains(label)) {
                ranks[label] = spellings.size();
                spellings.add(new Spelling(label, ranks[label], units[label]));
            }
        }
    }

    /** The rank of each label; -1 for those that no pattern has. */
    int[] ranks() {
        return ranks;
    }

    /** By rank. */
    List<Spelling> spellings() {
        return spellings;
    }

    int objectsIn(Scene scene) {
        int count = 0;
        for (int object = 0; object < scene.size(); object++) {
            count += ranks[scene.label(object)] < 0 ? 0 : 1;
        }
        return count;
    }
}
