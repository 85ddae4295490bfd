package org.juxta.api.report;

import org.juxta.api.Job;
import org.juxta.api.audit.Audit;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.query.MatchSet;
import org.juxta.api.retrieval.Matches;
import org.juxta.api.retrieval.Retrieval;
import org.juxta.api.rule.RuleSet;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Makes a result into one HTML page that needs no other file. A thread-safe OSGi service.
 *
 * <p>A result's model must still be installed, since it draws the diagrams and finds the examples. Images that cannot
 * be drawn on are counted in the job's summary.
 */
@ProviderType
public interface Reports {
    String rules(RuleSet rules, Backdrops backdrops, Origin origin, Job job);

    String matches(MatchSet matches, Backdrops backdrops, Origin origin, Job job);

    /** Shows the first {@code top} findings. */
    String audit(Audit audit, int top, Backdrops backdrops, Origin origin, Job job);

    String comparison(DifferenceSet differences, Backdrops backdrops, Origin origin, Job job);

    /** Reads the pictures through {@code retrieval}. */
    String similar(Matches matches, Retrieval retrieval, Origin origin, Job job);
}
