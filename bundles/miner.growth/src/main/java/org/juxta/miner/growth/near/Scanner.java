package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import org.juxta.api.Job;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.near.Cliques;

/**
 * One thread's share of a pass. It counts a candidate once for each unit or, where forms are anchored, once for each
 * object that can be the anchor. So no set of objects is ever held.
 */
final class Scanner {
    private final Pass pass;
    private final SharedUnits units;
    private final Cliques group;
    private final Recognizer recognizer;

    /** The candidates met since the last {@link #settle}, which bear the present stamp. */
    private final IntArrayList met = new IntArrayList();

    private int[] stamps = {};
    private int[] counts = {};
    private int stamp = 1;
    private int unit;
    private int objectsOfUnit;

    Scanner(Pass pass, SharedUnits units, Job job) {
        this.pass = pass;
        this.units = units;
        group = new Cliques(pass.size(), job);
        recognizer = new Recognizer(pass, group);
    }

    void scan(Scene scene, int from, int to) {
        Neighbours near = pass.near().neighbours(scene);
        int wanted = pass.size();
        Cliques.Visitor visitor =
                size -> size < wanted ? recognizer.grow(scene, size) : meet(recognizer.finish(scene, size));
        if (pass.anchored()) {
            for (int place = from; place < to; place++) {
                group.around(near, near.swept(place), visitor);
                settle(met);
            }
            return;
        }
        if (units.of(scene) != unit) {
            leaveUnit();
            unit = units.of(scene);
        }
        objectsOfUnit += to - from;
        for (int place = from; place < to; place++) {
            group.from(near, near.swept(place), visitor);
        }
    }

    private boolean meet(int candidate) {
        if (candidate != Candidates.NONE) {
            if (candidate >= stamps.length) {
                stamps = IntArrays.grow(stamps, candidate + 1);
            }
            if (stamps[candidate] != stamp) {
                stamps[candidate] = stamp;
                met.add(candidate);
            }
        }
        return false;
    }

    private void leaveUnit() {
        if (objectsOfUnit > 0) {
            settle(units.uncounted(unit, objectsOfUnit, met));
            objectsOfUnit = 0;
        }
    }

    private void settle(IntList counted) {
        counts = IntArrays.ensureCapacity(counts, stamps.length);
        for (int at = 0; at < counted.size(); at++) {
            counts[counted.getInt(at)]++;
        }
        met.clear();
        stamp++;
    }

    /** Ends the scan, and adds what it has counted. */
    void addTo(int[] totals) {
        leaveUnit();
        for (int candidate = 0; candidate < Math.min(counts.length, totals.length); candidate++) {
            totals[candidate] += counts[candidate];
        }
    }
}
