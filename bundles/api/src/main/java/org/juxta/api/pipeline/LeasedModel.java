package org.juxta.api.pipeline;

import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Radius;
import org.juxta.api.relation.RelatedScenes;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** One version of a model, or of each factor of a product, for the length of one job. Never keep it beyond that. */
@ProviderType
public interface LeasedModel {
    /** The model that relates nothing. */
    String NONE = "none";

    /** As users write it: {@code cover+compass}. */
    String name();

    Vocabulary vocabulary();

    /** Relates single pairs. Its failures are reported under the model's name. */
    Relator relator();

    /** Relates all pairs, or returns what the same versions and arguments gave for this collection before. */
    RelatedScenes relate(SceneCollection scenes);

    /** Finds the pairs whose centres are within a radius, and relates those alone. */
    NeighbourScenes relate(SceneCollection scenes, Radius radius);
}
