package org.juxta.toolkit.near;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.BitSet;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Scene;

/**
 * A scene's centres in horizontal strips that are taller than the radius, each sorted from left to right. Unlike the
 * cells of a grid, strips begin where there are objects, so neither empty space nor a far outlier costs anything.
 */
final class Strips {
    private static final int MOST_SAMPLED = 1 << 16;

    private final Radius radius;
    private final int[] starts;
    private final int[] objects;
    private final double[] xs;
    private final double[] ys;

    /** The strips are not yet {@linkplain #sort sorted}. Objects with an {@code aloof} label get NaN for x, and so no neighbour. */
    Strips(Scene scene, Radius radius, BitSet aloof) {
        this.radius = radius;
        double[] borders = borders(scene, radius);
        int[] stripOf = new int[scene.size()];
        starts = new int[borders.length + 2];
        for (int object = 0; object < stripOf.length; object++) {
            int found = Arrays.binarySearch(borders, scene.centreY(object));
            stripOf[object] = found < 0 ? -found - 1 : found + 1;
            starts[stripOf[object] + 1]++;
        }
        for (int strip = 1; strip < starts.length; strip++) {
            starts[strip] += starts[strip - 1];
        }
        objects = new int[stripOf.length];
        xs = new double[objects.length];
        ys = new double[objects.length];
        int[] next = starts.clone();
        for (int object = 0; object < objects.length; object++) {
            int place = next[stripOf[object]]++;
            objects[place] = object;
            xs[place] = aloof.get(scene.label(object)) ? Double.NaN : scene.centreX(object);
            ys[place] = scene.centreY(object);
        }
    }

    /** Any borders are right if they are more than the radius apart, so a sample of the objects can set them. */
    private static double[] borders(Scene scene, Radius radius) {
        int step = 1 + scene.size() / MOST_SAMPLED;
        double[] sample = new double[scene.size() / step];
        Arrays.setAll(sample, at -> scene.centreY(at * step));
        Arrays.sort(sample);
        DoubleArrayList borders = new DoubleArrayList();
        int last = 0;
        for (int at = 1; at < sample.length; at++) {
            if (sample[at] - sample[last] > radius.length()) {
                borders.add(sample[at]);
                last = at;
            }
        }
        return borders.toDoubleArray();
    }

    int count() {
        return starts.length - 1;
    }

    /** The first place of a strip. Those before the first strip and after the last are empty. */
    int start(int strip) {
        return starts[Math.max(0, Math.min(count(), strip))];
    }

    /** The object at each place. */
    int[] objects() {
        return objects;
    }

    void sort(int strip) {
        int from = starts[strip];
        int to = starts[strip + 1];
        double[] oldXs = Arrays.copyOfRange(xs, from, to);
        double[] oldYs = Arrays.copyOfRange(ys, from, to);
        int[] oldObjects = Arrays.copyOfRange(objects, from, to);
        int[] order = new int[to - from];
        Arrays.setAll(order, at -> at);
        DoubleArrays.quickSortIndirect(order, oldXs);
        for (int at = 0; at < order.length; at++) {
            xs[from + at] = oldXs[order[at]];
            ys[from + at] = oldYs[order[at]];
            objects[from + at] = oldObjects[order[at]];
        }
    }

    /** Finds the neighbours of one strip's objects, from left to right. */
    final class Window {
        private final int[] lefts = new int[3];
        private final int[] ends = new int[3];
        private int[] found = new int[16];

        Window(int strip) {
            for (int row = 0; row < 3; row++) {
                lefts[row] = start(strip + row - 1);
                ends[row] = start(strip + row);
            }
        }

        /** Moves on to a place, and returns how many neighbours its object has. */
        int moveTo(int place) {
            double x = xs[place];
            double y = ys[place];
            double reach = radius.length();
            int count = 0;
            for (int row = 0; row < 3; row++) {
                int other = lefts[row];
                int end = ends[row];
                while (other < end && x - xs[other] > reach) {
                    other++;
                }
                lefts[row] = other;
                for (; other < end && xs[other] - x <= reach; other++) {
                    if (count == found.length) {
                        found = Arrays.copyOf(found, 2 * count);
                    }
                    found[count] = objects[other];
                    count += radius.spans(xs[other] - x, ys[other] - y) && other != place ? 1 : 0;
                }
            }
            return count;
        }

        /** Begins with the neighbours that the last move counted. */
        int[] found() {
            return found;
        }
    }
}
