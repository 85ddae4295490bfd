package org.juxta.rules.chance;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.HypergeometricDistribution;

/** The law of a sum of independent whole numbers. Not thread-safe. */
public final class Total {
    /** A sum that can take more values is left to the saddlepoint formula. */
    private static final int MOST_EXACT_WIDTH = 1500;

    private static final double NEGLIGIBLE = 1e-250;

    /** Further from the mean, in standard deviations, a hypergeometric chance is negligible. */
    private static final int REACH = 40;

    private static final class Term {
        /** The chances of its highest value, of one less, and so on. */
        private final double[] shortfalls;

        private final int copies;

        Term(double[] shortfalls, int copies) {
            this.shortfalls = shortfalls;
            this.copies = copies;
        }
    }

    private final List<Term> terms = new ArrayList<>();
    private long highest;
    private long width;

    /** Adds copies of a term that is {@code value} with some chance, and else 0. */
    void addCoins(int copies, int value, double chance) {
        double[] shortfalls = new double[Math.abs(value) + 1];
        shortfalls[0] += value > 0 ? chance : 1 - chance;
        shortfalls[Math.abs(value)] += value > 0 ? 1 - chance : chance;
        add(Math.max(0, value), shortfalls, copies);
    }

    /** Adds the number of marked items among some that are drawn from a population. */
    public void addDraws(int population, int marked, int drawn) {
        HypergeometricDistribution law = draws(population, marked, drawn);
        int top = law.getSupportUpperBound();
        int bottom = law.getSupportLowerBound();
        if (top == bottom) {
            highest += top;
            return;
        }
        double reach = REACH * (1 + Math.sqrt(law.getNumericalVariance()));
        top = (int) Math.min(top, law.getNumericalMean() + reach);
        bottom = (int) Math.max(bottom, law.getNumericalMean() - reach);
        while (law.probability(top) < NEGLIGIBLE) {
            top--;
        }
        double[] shortfalls = new double[top - bottom + 1];
        for (int at = 0; at < shortfalls.length; at++) {
            shortfalls[at] = law.probability(top - at);
        }
        add(top, shortfalls, 1);
    }

    /** Without a generator of random numbers, which is slow to make. */
    public static HypergeometricDistribution draws(int population, int marked, int drawn) {
        return new HypergeometricDistribution(null, population, marked, drawn);
    }

    private void add(int top, double[] shortfalls, int copies) {
        highest += (long) top * copies;
        if (shortfalls.length > 1 && copies > 0) {
            terms.add(new Term(shortfalls, copies));
            width += (shortfalls.length - 1L) * copies;
        }
    }

    /** The chance of at least this sum; never 0. */
    public double atLeast(long sum) {
        long shortfall = highest - sum;
        if (shortfall < 0 || shortfall >= width) {
            return shortfall < 0 ? NEGLIGIBLE : 1;
        }
        boolean single = terms.size() == 1 && terms.get(0).copies == 1;
        double chance = single || width <= MOST_EXACT_WIDTH ? exactly((int) shortfall) : approximately(shortfall);
        return Math.max(NEGLIGIBLE, Math.min(1, chance));
    }

    private double exactly(int most) {
        double[] law = {1};
        for (Term term : terms) {
            double[] shortfalls = term.shortfalls;
            for (int copy = 0; copy < term.copies; copy++) {
                double[] next = new double[Math.min(most + 1, law.length + shortfalls.length - 1)];
                for (int step = 0; step < shortfalls.length; step++) {
                    for (int at = 0; shortfalls[step] > 0 && at < law.length && at + step < next.length; at++) {
                        next[at + step] += law[at] * shortfalls[step];
                    }
                }
                law = next;
            }
        }
        return DoubleStream.of(law).sum();
    }

    private double approximately(long most) {
        double[] cumulative = new double
                [terms.stream().mapToInt(term -> term.shortfalls.length).sum()];
        int[] ends = new int[terms.size()];
        int end = 0;
        for (int term = 0; term < ends.length; term++) {
            double[] shortfalls = terms.get(term).shortfalls;
            double below = shortfalls[0];
            for (int at = 1; at < shortfalls.length && below < 1; at++) {
                cumulative[end++] = below;
                below += shortfalls[at];
            }
            ends[term] = end;
        }
        return new Saddlepoint(
                        cumulative,
                        ends,
                        terms.stream().mapToInt(term -> term.copies).toArray())
                .chanceOfAtMost(most);
    }
}
