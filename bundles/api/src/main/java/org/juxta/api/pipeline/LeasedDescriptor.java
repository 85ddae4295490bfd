package org.juxta.api.pipeline;

import org.juxta.api.describe.Describer;
import org.juxta.api.extension.Arguments;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One version of an image descriptor for the length of one job. Never keep it, or its embeddings, beyond that. Its
 * answers are checked, it refuses pixels that are all missing, and the order of a sample changes nothing.
 */
@ProviderType
public interface LeasedDescriptor extends Describer {
    String name();

    String version();

    /** Its own parameters with their defaults filled in, spelled one way: equal settings are equal. */
    Arguments settings();
}
