/** The one notation of queries, patterns and rules. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.notation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
