package org.juxta.api.query;

import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds arrangements that are asked for in so many words. A thread-safe OSGi service.
 *
 * <pre>{@code
 * Searcher searcher = search.open(scenes, Choice.DEFAULT, job);
 * MatchSet found = searcher.find(searcher.parse("tie within person"), Searcher.ALL);
 * }</pre>
 */
@ProviderType
public interface QuerySearch {
    /** Leases the model, and prepares a collection for any number of queries. */
    Searcher open(SceneCollection scenes, Choice model, Job job);
}
