package org.juxta.api.rule;

import org.juxta.api.Job;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** Finds a collection's rules. A thread-safe OSGi service. */
@ProviderType
public interface RuleSearch {
    /**
     * The best rules that chance does not explain. The answer depends on the query's seed, and not on the job's threads
     * or the order of scenes and objects. Scenes of one {@linkplain SceneCollection#withUnit unit} count as one witness.
     *
     * @throws org.juxta.api.InputException if the query names something that the collection or the model lacks
     */
    RuleSet search(SceneCollection scenes, RuleQuery query, Job job);
}
