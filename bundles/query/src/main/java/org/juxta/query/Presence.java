package org.juxta.query;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** How many objects of a partner's label there are in the images of an anchor's. */
final class Presence {
    /** Things are often rightly seen without their partners, so this takes a stronger rule than placement does. */
    private static final double MOST_LACKING = 0.05;

    private static final double TIMES_RARER = 5;

    /** Where chance gives so many, it gives a fifth of them or fewer less than once in a thousand times. */
    private static final double LEAST_EXPECTED = 12;

    private static final double MOST_EXPLAINED = 0.05;

    /** The share of the usual number that is next to none. */
    private static final double FEW = 0.2;

    /** The images by their number of partners, from one on. */
    private int[] histogram = {};

    private int having;

    void add(int partners) {
        if (partners >= histogram.length) {
            histogram = Arrays.copyOf(histogram, 2 * partners);
        }
        histogram[partners]++;
        having++;
    }

    /** The images that have a partner. */
    int having() {
        return having;
    }

    /**
     * Whether an image without the partner is suspect. That it is rare is not enough: some streets are just empty.
     *
     * @param images those with the anchor
     * @param lackingAnywhere the share of all images with objects that have no partner
     */
    boolean isConvention(int images, double lackingAnywhere) {
        return images - having <= MOST_LACKING * images
                && (beatsChance(images, lackingAnywhere) || noneIsAnOutlier(images));
    }

    /** The partner is missed far less often than elsewhere, or than if its objects were dealt to images at random. */
    private boolean beatsChance(int images, double lackingAnywhere) {
        double expected = images * Math.max(lackingAnywhere, Math.exp(-meanOf(count -> count)));
        return expected >= Math.max(LEAST_EXPECTED, TIMES_RARER * (images - having));
    }

    /** The partners come in numbers that do not trail off to none, so an image without any was likely passed over. */
    private boolean noneIsAnOutlier(int images) {
        int lacking = images - having;
        double mean = meanOf(count -> count);
        int few = Arrays.stream(histogram, 1, 1 + (int) Math.max(1, FEW * mean)).sum();
        return images * chanceOfNone(mean) <= MOST_EXPLAINED * Math.max(1, lacking)
                && (lacking == 0 || 2 * few <= lacking);
    }

    /** Under the negative binomial law with the same mean and variance, or Poisson's where the numbers vary less. */
    private double chanceOfNone(double mean) {
        double excess = meanOf(count -> (count - mean) * (count - mean)) / mean - 1;
        return Math.exp(excess > 0 ? -mean * Math.log1p(excess) / excess : -mean);
    }

    private double meanOf(IntToDoubleFunction value) {
        return IntStream.range(1, histogram.length)
                        .mapToDouble(count -> histogram[count] * value.applyAsDouble(count))
                        .sum()
                / having;
    }
}
