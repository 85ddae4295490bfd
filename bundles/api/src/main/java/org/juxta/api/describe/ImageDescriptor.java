package org.juxta.api.describe;

import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.osgi.annotation.versioning.ConsumerType;

/** Turns images into vectors. Its name is what {@code --descriptor} takes. */
@ConsumerType
public interface ImageDescriptor extends Extension {
    /** Prepares one job's work. */
    Describer describer(Arguments arguments);
}
