package org.juxta.api.retrieval;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How well one descriptor finds images of the same class.
 *
 * @param ks the numbers of hits that were looked at, rising
 * @param classes in order of their names
 */
public record Evaluation(String descriptor, List<Integer> ks, Curve overall, Map<String, Curve> classes) {
    public Evaluation {
        ks = List.copyOf(ks);
        classes = Collections.unmodifiableMap(new TreeMap<>(classes));
    }

    /** For each k, the mean over so many queries of the share of the first k hits that have the query's class. */
    public record Curve(int queries, List<Double> precisions) {
        public Curve {
            precisions = List.copyOf(precisions);
        }
    }
}
