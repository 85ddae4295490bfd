/** Pixels and shapes as Java 2D draws them. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
