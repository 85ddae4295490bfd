package org.juxta.api;

import org.osgi.annotation.versioning.ConsumerType;

/** Hears how far a job has come. It is called from any thread, and must return quickly. */
@ConsumerType
@FunctionalInterface
public interface Progress {
    /** Hears nothing. */
    Progress UNHEARD = (stage, done, total) -> {};

    /** {@code done} of the {@code total} steps of a stage, such as "reading", are over. */
    void report(String stage, long done, long total);
}
