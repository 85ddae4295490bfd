package org.juxta.api.pattern;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.juxta.api.Job;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds the frequent patterns of a collection, with any model and miner. A thread-safe OSGi service. The three methods
 * find the same patterns, and add the same lines to the job's summary. A query that cannot be answered is an {@link
 * org.juxta.api.InputException}.
 */
@ProviderType
public interface PatternSearch {
    /** The patterns as values, commonest first and then by text. */
    PatternSet list(SceneCollection scenes, PatternQuery query, Job job);

    /** Only counts the patterns. */
    PatternSummary count(SceneCollection scenes, PatternQuery query, Job job);

    /**
     * Writes the patterns as they are found, in an order that does not depend on the number of threads. After a failure,
     * what was written is incomplete.
     *
     * @param encoders makes the encoders, of which several work at once
     */
    PatternSummary write(
            SceneCollection scenes, PatternQuery query, Supplier<PatternEncoder> encoders, OutputStream out, Job job)
            throws IOException;

    /**
     * A search that counts on a cluster, level by level. Give its methods the {@linkplain
     * org.juxta.api.scene.Synopsis#empty empty part} of these scenes.
     */
    PatternSearch over(SpreadScenes scenes);

    /** Throws an {@link org.juxta.api.InputException} for a query that a cluster cannot answer exactly. */
    void requireSpreadable(PatternQuery query);
}
