package org.juxta.retrieval;

import java.util.List;
import java.util.stream.IntStream;

/** A table in memory. Thread-safe. */
final class MemoryTable implements Table {
    private final int[] entries;
    private final double[] totals;
    private final Column[] columns;

    MemoryTable(List<SparseVector> vectors) {
        totals = vectors.stream().mapToDouble(SparseVector::total).toArray();
        int[] counts = counts(vectors);
        entries = IntStream.range(0, counts.length)
                .filter(entry -> counts[entry] > 0)
                .toArray();
        columns = new Column[counts.length];
        for (int entry : entries) {
            columns[entry] = new Column(counts[entry]);
        }
        for (int row = 0; row < vectors.size(); row++) {
            SparseVector vector = vectors.get(row);
            for (int at = 0; at < vector.size(); at++) {
                columns[vector.entry(at)].add(row, vector.value(at));
            }
        }
    }

    private static int[] counts(List<SparseVector> vectors) {
        int length = vectors.stream()
                .filter(vector -> vector.size() > 0)
                .mapToInt(vector -> vector.entry(vector.size() - 1) + 1)
                .max()
                .orElse(0);
        int[] counts = new int[length];
        for (SparseVector vector : vectors) {
            for (int at = 0; at < vector.size(); at++) {
                counts[vector.entry(at)]++;
            }
        }
        return counts;
    }

    @Override
    public int height() {
        return totals.length;
    }

    @Override
    public int[] entries() {
        return entries;
    }

    @Override
    public double[] totals() {
        return totals;
    }

    @Override
    public Column column(int place) {
        return columns[entries[place]];
    }
}
