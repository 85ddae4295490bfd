package org.juxta.descriptor.pixels;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.juxta.api.Job;

/**
 * Learns, without labels, what tells the images of a collection apart. It keeps the directions in which the collection
 * varies much while each image and its nearest neighbours vary little: a discriminant analysis with neighbourhoods in
 * place of classes.
 */
final class Adaptation {
    private static final int COMPONENTS = 192;
    private static final int ROWS_FOR_COMPONENTS = 1_500;
    private static final int POWER_STEPS = 2;
    private static final int NEIGHBOURS = 8;
    /** This share of the mean variance between neighbours is added to each, and more for a small sample. */
    private static final double SHRINKAGE = 0.1;

    private static final double SHRINKAGE_ROWS = 100;

    private final Job job;

    Adaptation(Job job) {
        this.job = job;
    }

    /**
     * The projection for a sample, unless it has too few different images to span one.
     *
     * @param ends where each cube's entries end
     */
    Optional<Projection> learn(List<float[]> sample, int[] ends) {
        // Copies of an image, such as blank tiles, would be each other's only neighbours.
        Set<float[]> sorted = new TreeSet<>(Arrays::compare);
        sorted.addAll(sample);
        List<float[]> distinct = List.copyOf(sorted);
        if (distinct.size() <= Projection.LENGTH) {
            return Optional.empty();
        }
        Spread spread = new Spread(distinct, ends[ends.length - 1]);
        float[] weights = weights(spread.variances, ends);
        float[][] basis = components(distinct, spread.means, weights);
        if (basis[0].length < Projection.LENGTH) {
            return Optional.empty();
        }
        for (int entry = 0; entry < basis.length; entry++) {
            for (int column = 0; column < basis[entry].length; column++) {
                basis[entry][column] *= weights[entry];
            }
        }
        float[] centre = Matrices.times(spread.means, basis);
        float[][] points = Matrices.times(distinct.toArray(float[][]::new), basis, job);
        Arrays.stream(points).forEach(point -> Matrices.add(point, -1, centre));

        Axes local = new Axes(stepsToNeighbours(points));
        double floor = local.meanVariance() * (SHRINKAGE + SHRINKAGE_ROWS / points.length);
        float[][] whitening = local.projection(centre.length, variance -> 1 / Math.sqrt(variance + floor));
        float[][] widest = new Axes(Matrices.times(points, whitening, job)).projection(Projection.LENGTH, any -> 1);
        return Optional.of(
                new Projection(spread.means, Matrices.times(basis, Matrices.times(whitening, widest, job), job)));
    }

    /** Gives every cube the same variance. One that is all but constant in this collection is not blown up. */
    private static float[] weights(float[] variances, int[] ends) {
        double[] sums = IntStream.range(0, ends.length)
                .mapToDouble(cube -> IntStream.range(cube == 0 ? 0 : ends[cube - 1], ends[cube])
                        .mapToDouble(entry -> variances[entry])
                        .sum())
                .toArray();
        double floor = Arrays.stream(sums).average().orElseThrow() / 20;
        float[] weights = new float[variances.length];
        for (int cube = 0; cube < ends.length; cube++) {
            float weight = (float) (1 / Math.sqrt(Math.max(floor, sums[cube])));
            Arrays.fill(weights, cube == 0 ? 0 : ends[cube - 1], ends[cube], weight);
        }
        return weights;
    }

    /** Orthonormal columns that span the principal components, by subspace iteration from a fixed random start. */
    private float[][] components(List<float[]> sample, float[] means, float[] weights) {
        float[][] rows = new float[Math.min(sample.size(), ROWS_FOR_COMPONENTS)][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = Matrices.minus(sample.get((int) ((long) row * sample.size() / rows.length)), means);
            for (int entry = 0; entry < weights.length; entry++) {
                rows[row][entry] *= weights[entry];
            }
        }
        float[][] columns = Matrices.transposed(rows);
        Random random = new Random(1);
        float[][] start = new float[rows.length][Math.min(COMPONENTS, rows.length - 1)];
        for (float[] row : start) {
            for (int at = 0; at < row.length; at++) {
                row[at] = random.nextFloat() - 0.5f;
            }
        }
        float[][] basis = Matrices.times(columns, start, job);
        for (int step = 0; step < POWER_STEPS; step++) {
            basis = Matrices.times(columns, orthonormal(Matrices.times(rows, basis, job)), job);
        }
        return orthonormal(basis);
    }

    private float[][] orthonormal(float[][] rows) {
        Axes axes = new Axes(rows);
        return Matrices.times(
                rows, axes.projection(axes.rank(), variance -> 1 / Math.sqrt(variance * rows.length)), job);
    }

    /** The steps from each point to its nearest, which are found by angle after half whitening. */
    private float[][] stepsToNeighbours(float[][] points) {
        Axes axes = new Axes(points);
        float[][] halfWhite = Matrices.times(
                points,
                axes.projection(
                        Math.min(axes.rank(), 2 * Projection.LENGTH), variance -> 1 / Math.sqrt(Math.sqrt(variance))),
                job);
        Arrays.stream(halfWhite).forEach(Matrices::normalise);
        float[][] columns = Matrices.transposed(halfWhite);
        float[][] steps = new float[points.length * NEIGHBOURS][];
        job.parallel("learning", points.length, point -> {
            float[] cosines = Matrices.times(halfWhite[point], columns);
            int nearest = point;
            for (int rank = 0; rank < NEIGHBOURS; rank++) {
                cosines[nearest] = Float.NEGATIVE_INFINITY;
                nearest = largest(cosines);
                steps[point * NEIGHBOURS + rank] = Matrices.minus(points[point], points[nearest]);
            }
        });
        return steps;
    }

    private static int largest(float[] values) {
        int best = 0;
        float most = values[0];
        for (int at = 1; at < values.length; at++) {
            if (values[at] > most) {
                most = values[at];
                best = at;
            }
        }
        return best;
    }
}
