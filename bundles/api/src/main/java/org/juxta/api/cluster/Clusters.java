package org.juxta.api.cluster;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.retrieval.Workers;
import org.osgi.annotation.versioning.ProviderType;

/** Takes jobs to Apache Spark. A thread-safe OSGi service. */
@ProviderType
public interface Clusters {
    /**
     * How to read a collection.
     *
     * @param choice a reader or, with {@code extracts}, an extractor
     * @param keys the descriptors that will be asked for, besides the unit
     */
    record Source(
            Path input,
            Choice choice,
            boolean extracts,
            boolean boxes,
            Optional<Path> descriptors,
            Optional<String> unit,
            List<String> keys)
            implements Serializable {}

    /**
     * Starts executors, and makes them the {@linkplain Job#cluster job's cluster}.
     *
     * @throws org.juxta.api.JuxtaException if Spark is missing or the master gives none
     */
    Cluster connect(String master, Job job);

    /** Reads a collection on the executors, where it stays. */
    SpreadScenes read(Cluster cluster, Source source, Job job);

    /** The scenes with these labels renamed. Objects whose new label is empty are dropped. */
    SpreadScenes relabel(SpreadScenes scenes, Map<String, String> changes);

    /** Has the executors describe the files of an index. */
    Workers describers(Cluster cluster);
}
