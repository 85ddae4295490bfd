/** Collections that are kept on disk and grow as images arrive. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.store;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
