/** The pipeline, for Java callers and for commands. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.pipeline;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
