package org.juxta.descriptor.pixels;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The 32 directions of the compass, as numbers that rise from the x axis towards the y axis. */
final class Directions {
    static final int COUNT = 32;
    /** The direction of a vector of length 0. */
    static final int NONE = COUNT;
    /** A line has half as many directions as an arrow. */
    static final int AXES = COUNT / 2;
    /** How many items {@link #fold} makes of the axes. */
    static final int TURNS = 6;

    private static final String[] TURN_NAMES = {
        "along the main direction",
        "nearly along the main direction",
        "aslant the main direction",
        "nearly across the main direction",
        "across the main direction",
        "no direction"
    };
    private static final int[] TURN_OF_STEPS = {0, 1, 1, 2, 2, 2, 3, 3, 4};

    /** Within a quadrant, (y − x) / (y + x) is the tangent of the angle from the diagonal. */
    private static final Cuts FROM_DIAGONAL = Cuts.ofRatio(
            "tangent",
            IntStream.range(0, 4)
                    .mapToDouble(step -> StrictMath.tan((step + 0.5) * Math.PI / AXES))
                    .toArray());

    private Directions() {}

    static int of(float x, float y) {
        float sum = Math.abs(x) + Math.abs(y);
        int inQuadrant = FROM_DIAGONAL.level((Math.abs(y) - Math.abs(x)) / sum);
        // Signs as masks of all ones: branches on them would be mispredicted half of the time.
        int left = Float.floatToRawIntBits(x) >> 31;
        int up = Float.floatToRawIntBits(y) >> 31;
        int inHalf = (inQuadrant ^ left) - left + (AXES & left);
        return sum > 0 ? ((inHalf ^ up) - up) & (COUNT - 1) : NONE;
    }

    /** The steps between two of so many directions, the shorter way round. */
    static int steps(int from, int to, int directions) {
        int steps = Math.floorMod(to - from, directions);
        return Math.min(steps, directions - steps);
    }

    static String turn(int turn) {
        return TURN_NAMES[turn];
    }

    /**
     * Turns counts by direction into counts by the turn from the image's main direction, so that turning the image
     * changes nothing. Opposite directions are one, and those that tie for the main one all count.
     *
     * @param counts for each of the 32 directions and {@link #NONE}, a run of cells
     * @param weights what a count in each cell of a run weighs in the choice of the main direction
     */
    static int[] fold(int[] counts, int[] weights) {
        int run = weights.length;
        long[] votes = new long[AXES];
        for (int direction = 0; direction < COUNT; direction++) {
            long vote = 0;
            for (int cell = 0; cell < run; cell++) {
                vote += (long) counts[direction * run + cell] * weights[cell];
            }
            for (int main = 0; main < AXES; main++) {
                votes[main] += vote * Math.max(0, 2 - steps(direction, main, AXES));
            }
        }
        long most = Arrays.stream(votes).max().orElseThrow();
        int[] folded = new int[TURNS * run];
        for (int main = 0; main < AXES; main++) {
            for (int direction = 0; direction <= NONE && votes[main] == most; direction++) {
                int turn = direction == NONE ? TURNS - 1 : TURN_OF_STEPS[steps(direction, main, AXES)];
                for (int cell = 0; cell < run; cell++) {
                    folded[turn * run + cell] += counts[direction * run + cell];
                }
            }
        }
        return folded;
    }
}
