package org.juxta.descriptor.pixels;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Cuts a quantity into a few levels, each of which is an item of the rules. */
final class Cuts {
    private final String name;
    private final double[] bounds;
    private final boolean signed;
    private final float perUnit;
    private final int zero;
    private final byte[] levels;

    /** Every bound is a multiple of 1 / {@code perUnit}, and no size is above {@code most}. */
    private Cuts(String name, boolean signed, int perUnit, int most, double[] bounds) {
        this.name = name;
        this.bounds = bounds;
        this.signed = signed;
        this.perUnit = perUnit;
        zero = most * perUnit;
        levels = new byte[2 * zero + 1];
        int passed = 0;
        for (int step = 0; step <= zero; step++) {
            while (passed < bounds.length && step >= bounds[passed] * perUnit) {
                passed++;
            }
            levels[zero + step] = (byte) (signed ? bounds.length + passed : passed);
            levels[zero - step] = (byte) (signed ? bounds.length - passed : passed);
        }
    }

    /** Levels for the size of a pixel's value, or of a difference of such. */
    static Cuts ofSize(String name, double... bounds) {
        return new Cuts(name, false, 2, 512, bounds);
    }

    /** Levels on both sides of 0 for a pixel's value, or for a difference of such. */
    static Cuts ofSigned(String name, double... bounds) {
        return new Cuts(name, true, 2, 512, bounds);
    }

    /** Levels on both sides of 0 for a ratio from −1 to 1. */
    static Cuts ofRatio(String name, double... bounds) {
        return new Cuts(name, true, 1024, 1, bounds);
    }

    int count() {
        return signed ? 2 * bounds.length + 1 : bounds.length + 1;
    }

    /** The level of a value, from 0. NaN has the level of 0. */
    int level(float value) {
        return levels[zero + (int) (value * perUnit)];
    }

    /** A level in words: "brightness 56 to 92". */
    String item(int level) {
        double[] all = signed
                ? DoubleStream.concat(Arrays.stream(bounds).map(bound -> -bound), Arrays.stream(bounds))
                        .sorted()
                        .toArray()
                : bounds;
        if (level == 0) {
            return name + " below " + text(all[0]);
        }
        return name + " " + text(all[level - 1]) + (level == all.length ? " or more" : " to " + text(all[level]));
    }

    private static String text(double bound) {
        return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }
}
