package org.juxta.retrieval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.describe.Metric;

/** The exact nearest tiles of an index. */
final class Search {
    /** A tile that was found, and the number of the query that it is nearest to. */
    record Found(Label label, double distance, int query) {}

    private record Candidate(Segment segment, int row, double distance, int query) {}

    private Search() {}

    /** A tile is as far away as its nearest query. Ties are in the order of the tiles, wherever these are kept. */
    static List<Found> nearest(List<Segment> segments, Metric metric, List<SparseVector> queries, int top, Job job) {
        List<List<Candidate>> ofSegments = new ArrayList<>(Collections.nCopies(segments.size(), List.of()));
        job.parallel(
                "searching",
                segments.size(),
                index -> ofSegments.set(index, candidates(segments.get(index), metric, queries, top, job)));
        List<Candidate> candidates = ofSegments.stream().flatMap(List::stream).toList();
        double[] distances =
                candidates.stream().mapToDouble(Candidate::distance).sorted().toArray();
        double bar = distances[Math.min(top, distances.length) - 1];
        return candidates.stream()
                .filter(one -> one.distance <= bar)
                .map(one -> new Found(one.segment.label(one.row), one.distance, one.query))
                .sorted(Comparator.comparingDouble(Found::distance).thenComparing(found -> found.label.tile()))
                .limit(top)
                .toList();
    }

    private static List<Candidate> candidates(
            Segment segment, Metric metric, List<SparseVector> queries, int top, Job job) {
        Table table = segment.table();
        double[] least = Scan.distances(metric, queries.get(0), table);
        int[] nearestQuery = new int[least.length];
        for (int query = 1; query < queries.size(); query++) {
            job.check();
            double[] distances = Scan.distances(metric, queries.get(query), table);
            for (int row = 0; row < least.length; row++) {
                if (distances[row] < least[row]) {
                    least[row] = distances[row];
                    nearestQuery[row] = query;
                }
            }
        }
        return IntStream.of(Scan.nearest(least, top))
                .mapToObj(row -> new Candidate(segment, row, least[row], nearestQuery[row]))
                .toList();
    }
}
