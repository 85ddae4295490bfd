package org.juxta.api.query;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Finds arrangements that are asked for in so many words. A thread-safe OSGi service.
 *
 * <pre>{@code
 * Searcher searcher = search.open(scenes, Choice.DEFAULT, Optional.empty(), job);
 * MatchSet found = searcher.find(searcher.parse("tie within person"), Searcher.ALL);
 * }</pre>
 */
@ProviderType
public interface QuerySearch {
    /**
     * Leases the model, and prepares a collection for any number of queries.
     *
     * @param radius how far apart any two objects of a match may be
     */
    Searcher open(SceneCollection scenes, Choice model, Optional<Radius> radius, Job job);
}
