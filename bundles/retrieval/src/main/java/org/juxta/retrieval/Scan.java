package org.juxta.retrieval;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.juxta.api.describe.Metric;

/**
 * The distances from a query to all vectors of a table. Each row's terms are added in the order of {@link
 * Metric#distance}, so the results are the same to the last bit.
 */
final class Scan {
    private Scan() {}

    static double[] distances(Metric metric, SparseVector query, Table table) {
        return metric == Metric.CHI_SQUARE ? chiSquares(query, table) : differences(metric, query, table);
    }

    /** The rows of the smallest distances, nearest first; of equal ones, the first. */
    static int[] nearest(double[] distances, int count) {
        Comparator<Integer> order =
                Comparator.<Integer>comparingDouble(row -> distances[row]).thenComparingInt(row -> row);
        PriorityQueue<Integer> best = new PriorityQueue<>(order.reversed());
        double bar = Double.POSITIVE_INFINITY;
        for (int row = 0; row < distances.length; row++) {
            if (distances[row] < bar) {
                best.add(row);
                if (best.size() > count) {
                    best.remove();
                    bar = distances[best.element()];
                }
            }
        }
        return best.stream().sorted(order).mapToInt(row -> row).toArray();
    }

    private static double[] chiSquares(SparseVector query, Table table) {
        double[] sums = new double[table.height()];
        for (int at = 0; at < query.size(); at++) {
            int place = Arrays.binarySearch(table.entries(), query.entry(at));
            if (place >= 0) {
                Column column = table.column(place);
                if (column.size == sums.length) {
                    addShared(query.value(at), column.values, sums);
                } else {
                    addShared(query.value(at), column, sums);
                }
            }
        }
        double total = query.total();
        double[] totals = table.totals();
        for (int row = 0; row < sums.length; row++) {
            sums[row] = Math.max(0, total + totals[row] - 4 * sums[row]);
        }
        return sums;
    }

    private static void addShared(double u, float[] values, double[] sums) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] += u * values[row] / (u + values[row]);
        }
    }

    private static void addShared(double u, Column column, double[] sums) {
        char[] rows = column.rows;
        float[] values = column.values;
        for (int at = 0, size = column.size; at < size; at++) {
            sums[rows[at]] += u * values[at] / (u + values[at]);
        }
    }

    private static double[] differences(Metric metric, SparseVector query, Table table) {
        double[] sums = new double[table.height()];
        float[] spread = new float[sums.length];
        int[] entries = table.entries();
        for (int at = 0, place = 0; at < query.size() || place < entries.length; ) {
            int ofQuery = at < query.size() ? query.entry(at) : Integer.MAX_VALUE;
            int ofTable = place < entries.length ? entries[place] : Integer.MAX_VALUE;
            double u = ofQuery <= ofTable ? query.value(at++) : 0;
            Column column = ofTable <= ofQuery ? table.column(place++) : new Column(0);
            float[] values = column.size == sums.length ? column.values : spread(column, spread);
            if (metric == Metric.MANHATTAN) {
                addGaps(u, values, sums);
            } else {
                addSquares(u, values, sums);
            }
        }
        return sums;
    }

    private static float[] spread(Column column, float[] values) {
        Arrays.fill(values, 0);
        for (int at = 0; at < column.size; at++) {
            values[column.rows[at]] = column.values[at];
        }
        return values;
    }

    private static void addGaps(double u, float[] values, double[] sums) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] += Math.abs(u - values[row]);
        }
    }

    private static void addSquares(double u, float[] values, double[] sums) {
        for (int row = 0; row < sums.length; row++) {
            double difference = u - values[row];
            sums[row] += difference * difference;
        }
    }
}
