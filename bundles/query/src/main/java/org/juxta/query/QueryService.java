package org.juxta.query;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.query.QuerySearch;
import org.juxta.api.query.Searcher;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Opens collections for queries. */
@Component
public final class QueryService implements QuerySearch {
    private final Juxta juxta;

    @Activate
    public QueryService(@Reference Juxta juxta) {
        this.juxta = juxta;
    }

    @Override
    public Searcher open(SceneCollection scenes, Choice model, Optional<Radius> radius, Job job) {
        return new Search(new Corpus(scenes, juxta.model(model, scenes, job), radius, job));
    }
}
