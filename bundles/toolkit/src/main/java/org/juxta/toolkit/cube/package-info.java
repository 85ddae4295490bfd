/** The data cube, which counts rows of a few categorical columns in one scan. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.cube;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
