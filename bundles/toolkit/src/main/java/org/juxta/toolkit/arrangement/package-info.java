/** Arrangements as values: their canonical form, their parts, and where they occur. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.arrangement;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
