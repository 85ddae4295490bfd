package org.juxta.api.audit;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Usage;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;

/**
 * The result of an audit.
 *
 * @param findings all of them, the most suspicious first
 * @param ruleFile the conventions as text that people can edit, and that {@link Auditor#check} reads
 * @param model the name of the relation model
 * @param radius how far apart the objects of a match may be
 * @param usages the extensions that took part
 */
public record Audit(
        SceneCollection scenes,
        List<Convention> conventions,
        List<Finding> findings,
        String ruleFile,
        String model,
        Optional<Radius> radius,
        List<Usage> usages) {
    public Audit {
        conventions = List.copyOf(conventions);
        findings = List.copyOf(findings);
        usages = List.copyOf(usages);
    }

    @Override
    public String toString() {
        return findings.size() + (findings.size() == 1 ? " finding" : " findings") + " under " + model;
    }
}
