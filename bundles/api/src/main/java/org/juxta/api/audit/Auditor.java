package org.juxta.api.audit;

import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** Finds the objects that break a collection's conventions. A thread-safe OSGi service. */
@ProviderType
public interface Auditor {
    /**
     * Learns the conventions from the collection itself, and checks it against them.
     *
     * @param search how rules are sought: its model, radius, seed, false discovery rate and template count
     */
    Audit learn(SceneCollection scenes, RuleQuery search, Job job);

    /**
     * Checks a collection against the rules in a file.
     *
     * @param model what this and the radius leave open is taken from the file
     * @throws org.juxta.api.InputException if the file has a mistake
     */
    Audit check(SceneCollection scenes, Path rules, Choice model, Optional<Radius> radius, Job job);
}
