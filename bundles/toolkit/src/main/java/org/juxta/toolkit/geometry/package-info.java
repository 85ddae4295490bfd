/** Shapes as JTS geometry, and the arithmetic that relation models share. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.geometry;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
