package org.juxta.api.compare;

import org.juxta.api.Job;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** Finds how the groups of a collection differ. A thread-safe OSGi service. */
@ProviderType
public interface Comparer {
    /**
     * The differences that chance does not explain. Each {@linkplain SceneCollection#withUnit unit} gives one value.
     * The answer does not depend on the job's threads, or on the order of scenes and objects.
     *
     * @throws org.juxta.api.InputException if the query's descriptor is unknown, or makes fewer than two groups
     */
    DifferenceSet compare(SceneCollection scenes, CompareQuery query, Job job);
}
