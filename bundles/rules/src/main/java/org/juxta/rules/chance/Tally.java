package org.juxta.rules.chance;

import java.util.Arrays;

/**
 * The law that chance gives a count which is summed over scenes. Not thread-safe.
 *
 * <p>A scene's count is a flight of steps, each with the chance that the count reaches it. Units are independent. The
 * steps of one unit form a single flight, so its scenes rise and fall together: no other dependence among them spreads
 * their sum more widely.
 */
public final class Tally {
    private static final int NO_UNIT = -1;

    private double[] steps = new double[8];
    private int stepCount;
    private int[] ends = new int[4];
    private int[] copies = new int[4];
    private int flights;
    private int lastUnit = NO_UNIT;
    private long lowest;
    private long highest;

    /** Adds a step. Those of one unit come one after the other. */
    public void add(int unit, double chance) {
        add(unit, 1, chance);
    }

    /** Adds so many units of a single step each. */
    public void addUnits(int units, double chance) {
        add(NO_UNIT, units, chance);
    }

    private void add(int unit, int times, double chance) {
        if (chance <= 0 || times == 0) {
            return;
        }
        highest += times;
        if (chance >= 1) {
            lowest += times;
            return;
        }
        if (unit == NO_UNIT || unit != lastUnit) {
            if (flights == ends.length) {
                ends = Arrays.copyOf(ends, 2 * flights);
                copies = Arrays.copyOf(copies, 2 * flights);
            }
            copies[flights++] = times;
            lastUnit = unit;
        }
        if (stepCount == steps.length) {
            steps = Arrays.copyOf(steps, 2 * stepCount);
        }
        steps[stepCount++] = chance;
        ends[flights - 1] = stepCount;
    }

    /** The chance of at least this count, which must be possible. */
    public double atLeast(long count) {
        return tail(Arrays.copyOf(steps, stepCount), highest - count);
    }

    /** The chance of at most this count, which must be possible. */
    public double atMost(long count) {
        double[] missed = new double[stepCount];
        Arrays.setAll(missed, step -> 1 - steps[step]);
        return tail(missed, count - lowest);
    }

    private double tail(double[] chances, long shortfall) {
        for (int flight = 0; flight < flights; flight++) {
            Arrays.sort(chances, flight == 0 ? 0 : ends[flight - 1], ends[flight]);
        }
        return new Saddlepoint(chances, Arrays.copyOf(ends, flights), copies).chanceOfAtMost(shortfall);
    }
}
