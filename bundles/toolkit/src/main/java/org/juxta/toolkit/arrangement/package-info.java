/** Arrangements as values: their canonical form and their parts. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.arrangement;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
