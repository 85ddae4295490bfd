/** The extension point for turning an image into a vector, so that similar images lie near each other. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.describe;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
