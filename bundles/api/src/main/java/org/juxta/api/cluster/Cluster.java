package org.juxta.api.cluster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Executors in the hands of one job. They are given back when it is closed. */
@ProviderType
public interface Cluster {
    /** A local path, or a URL such as {@code hdfs://host/folder}, which can be read here and on the executors. */
    Path path(String name);

    /** How many parts can be worked on at once. */
    int slots();

    /** How many executors have worked for the job so far. */
    int executors();

    /** One part for each item. Items are what an {@link Errand} may hold. */
    <T> Spread<T> spread(List<T> items);

    /** Cuts a list into runs, enough of them to keep all slots busy, and spreads these. */
    default <T> Spread<List<T>> spreadRuns(List<T> items, int longest) {
        int length = Math.max(1, Math.min(longest, items.size() / (2 * slots())));
        List<List<T>> runs = new ArrayList<>();
        for (int start = 0; start < items.size(); start += length) {
            runs.add(List.copyOf(items.subList(start, Math.min(items.size(), start + length))));
        }
        return spread(runs);
    }

    /** The words for a summary: "on 2 executors". */
    default String inWords() {
        return "on " + executors() + (executors() == 1 ? " executor" : " executors");
    }
}
